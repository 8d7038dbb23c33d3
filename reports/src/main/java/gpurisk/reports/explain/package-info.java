/** Describes what the trials that meet a test have in common. */
package gpurisk.reports.explain;
