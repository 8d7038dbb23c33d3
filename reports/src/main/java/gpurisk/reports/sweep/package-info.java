/** The report of a sweep. */
package gpurisk.reports.sweep;
