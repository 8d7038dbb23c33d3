/** The report of a breakeven search. */
package gpurisk.reports.breakeven;
