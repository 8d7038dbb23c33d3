/**
 * Simulates a training run failure by failure, with Poisson, Weibull, bursty or recorded faults.
 */
package gpurisk.models.playout;
