package gpurisk.analysis;

import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.run.TrialValues;
import gpurisk.engine.run.Workers;
import gpurisk.engine.sample.DrawSampler;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.read.Overrides;
import java.util.List;
import java.util.OptionalDouble;

/** A scenario with everything needed to run it. Studies made from one share its draws. */
public record Evaluator(
    LoadedScenario scenario, Overrides overrides, RunSettings settings, Workers workers) {
  public Evaluator with(Overrides other) {
    return new Evaluator(scenario, other, settings, workers);
  }

  public Evaluator with(RunSettings other) {
    return new Evaluator(scenario, overrides, other, workers);
  }

  public CompiledScenario plan() {
    return plan(new Graph());
  }

  /**
   * Compiles into a graph that rival plans share. Where faults come in bursts, it first searches
   * for the interval that {@code optimal} means.
   */
  public CompiledScenario plan(Graph graph) {
    CompiledScenario compiled = scenario.plan(overrides, graph);
    OptionalDouble settled = Recommendation.toSettle(this, compiled);
    return settled.isPresent() ? scenario.plan(overrides, graph, settled) : compiled;
  }

  public DrawSampler sampler() {
    return settings.sampling().sampler(this);
  }

  /** Returns each expression's values in the run's first trials, unchecked and at most so many. */
  public double[][] firstTrials(List<Expr> values, int most) {
    return TrialValues.of(values, sampler(), 0, (int) Math.min(most, settings.trials()), workers);
  }
}
