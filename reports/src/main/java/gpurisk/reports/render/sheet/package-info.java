/** A report as an Excel workbook, whose figures are numbers with display formats. */
package gpurisk.reports.render.sheet;
