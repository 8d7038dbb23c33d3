/** The committee's paper, and the CSV of every trial. */
package gpurisk.reports.paper;
