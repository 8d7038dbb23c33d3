/**
 * Exact sums and histograms of trials, in fixed memory. They merge in any order to the same bits.
 */
package gpurisk.engine.tally;
