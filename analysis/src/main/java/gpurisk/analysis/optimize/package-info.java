/**
 * Finds the best values of some inputs, by sample average approximation: every candidate meets the
 * same draws, and the winner is measured again on fresh ones.
 */
package gpurisk.analysis.optimize;
