package gpurisk.models.playout;

import gpurisk.engine.graph.Expr;

/**
 * Faults that don't come evenly, so that the best interval must be found by playing runs out. The
 * terms are those of {@link RunSimulator.Hazards}.
 */
public record BurstyFaults(
    FaultPattern pattern, Expr faults, Expr parameter, Expr rollbacks, Expr seed) {}
