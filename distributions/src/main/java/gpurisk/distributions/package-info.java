/**
 * Families of probability distributions, each sampled through its quantile function so that
 * correlation, Latin hypercubes and Sobol points work for all of them.
 */
package gpurisk.distributions;
