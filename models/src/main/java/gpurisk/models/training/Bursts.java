package gpurisk.models.training;

import gpurisk.engine.graph.Expr;

/**
 * Faults that don't come evenly, so that the best interval must be found by playing runs out. The
 * terms are those of {@link Player.Hazards}.
 */
public record Bursts(
    FaultPattern pattern, Expr faults, Expr parameter, Expr rollbacks, Expr seed) {}
