/** The report of one run: its verdict, tables and histograms. */
package gpurisk.reports.run;
