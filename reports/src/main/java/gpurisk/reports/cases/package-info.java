/** The report of a run in every case. */
package gpurisk.reports.cases;
