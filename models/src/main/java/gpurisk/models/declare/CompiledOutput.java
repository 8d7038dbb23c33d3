package gpurisk.models.declare;

import gpurisk.engine.graph.Expr;

/** An output, and the expression that gives it in each trial. */
public record CompiledOutput(OutputSpec spec, Expr value) {
  public String name() {
    return spec.name();
  }

  /** Returns another quantity in the same unit, such as a difference between two options. */
  public CompiledOutput with(Expr other) {
    return new CompiledOutput(spec, other);
  }
}
