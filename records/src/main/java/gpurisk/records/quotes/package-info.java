/** A vendor's quote as a bill of materials, with its subtotals checked. */
package gpurisk.records.quotes;
