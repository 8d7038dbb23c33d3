package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Expr;

/**
 * One of the ways in which a discrete draw can fall, such as the 1 of a {@code bernoulli}.
 *
 * @param frequency how many times it is expected in a trial, given the trial's other draws
 * @param rivals the number of ways that the draw has, this one included
 */
public record DiscreteOutcome(Expr frequency, int rivals) {}
