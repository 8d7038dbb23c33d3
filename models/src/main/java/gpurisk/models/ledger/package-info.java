/**
 * How a model declares its ledger: the lines that its own expressions give, and how they add up.
 * Analyses and reports work from these declarations, and so know no model's lines.
 */
package gpurisk.models.ledger;
