/**
 * Statistical estimates from records, written as lines of a scenario with their evidence. {@link
 * gpurisk.records.fit.Fit} lists the kinds.
 */
package gpurisk.records.fit;
