/** The report of what drives an output. */
package gpurisk.reports.sensitivity;
