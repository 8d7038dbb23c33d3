package gpurisk.models;

import gpurisk.engine.graph.Expr;

/**
 * A result of each trial.
 *
 * @param name its key in JSON and formulas
 * @param label what reports call it
 */
public record Output(String name, String label, Unit unit, Expr value) {}
