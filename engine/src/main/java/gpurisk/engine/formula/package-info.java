/**
 * Ready-made pieces of a graph: inverse-transform sampling, the Gaussian copula, monthly series and
 * their sums.
 */
package gpurisk.engine.formula;
