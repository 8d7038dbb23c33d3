package gpurisk.api;

import gpurisk.analysis.explain.Explainer;
import gpurisk.engine.run.Workers;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Asks what the bad trials, or those that meet a test, have in common. */
public final class ExplainRequest extends Request<ExplainResult> {
  private final Simulation simulation;
  private final @Nullable String where;

  private ExplainRequest(Simulation simulation, @Nullable String where) {
    super(simulation.threads());
    this.simulation = simulation;
    this.where = where;
  }

  /**
   * Returns the request for the trials with a gain below 0, or where there is no gain the costliest
   * tenth.
   */
  public static ExplainRequest of(Simulation simulation) {
    return new ExplainRequest(simulation, null);
  }

  /** Returns a copy for the trials in which a formula holds, such as {@code tco > 33M}. */
  public ExplainRequest where(String test) {
    return new ExplainRequest(simulation, Objects.requireNonNull(test));
  }

  @Override
  ExplainResult answer(Workers workers) {
    return new ExplainResult(Explainer.of(simulation.evaluator(workers), where));
  }
}
