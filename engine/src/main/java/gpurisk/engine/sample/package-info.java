/**
 * Random, Latin hypercube and Sobol draws. A draw depends only on the seed, its name and its trial,
 * which gives common random numbers across scenarios.
 */
package gpurisk.engine.sample;
