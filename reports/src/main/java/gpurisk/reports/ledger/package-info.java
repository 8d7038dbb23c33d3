/** One future's ledger as a document, whose sums are live formulas in a workbook. */
package gpurisk.reports.ledger;
