/**
 * Any file of records (CSV, aligned text, JSON, a workbook) as headings and rows, and its cells as
 * numbers, dates and durations. It knows nothing of what the records are about.
 */
package gpurisk.records.table;
