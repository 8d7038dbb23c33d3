package gpurisk.models.declare;

import gpurisk.engine.graph.Expr;

/**
 * A result of each trial.
 *
 * @param name its key in JSON and formulas
 * @param label what reports call it
 */
public record CompiledOutput(String name, String label, Unit unit, Expr value) {}
