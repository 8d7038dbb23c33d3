/** One future, line by line: which one it is, what the model gives in it, and how that adds up. */
package gpurisk.analysis.ledger;
