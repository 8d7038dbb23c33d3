/** The report of how often to checkpoint. */
package gpurisk.reports.checkpoint;
