/** The reports that rank options. */
package gpurisk.reports.compare;
