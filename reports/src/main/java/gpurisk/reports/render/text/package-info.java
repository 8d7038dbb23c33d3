/** A report for a terminal, with its tables and charts drawn in characters. */
package gpurisk.reports.render.text;
