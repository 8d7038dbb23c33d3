package gpurisk.analysis;

import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.run.Samples;
import gpurisk.engine.run.Workers;
import gpurisk.engine.sample.Sampler;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.Scenario;
import gpurisk.scenarios.Selection;
import java.util.List;
import java.util.OptionalDouble;

/** A scenario with everything needed to run it. Studies made from one share its draws. */
public record Study(Scenario scenario, Selection selection, Settings settings, Workers workers) {
  public Study with(Selection other) {
    return new Study(scenario, other, settings, workers);
  }

  public Study with(Settings other) {
    return new Study(scenario, selection, other, workers);
  }

  public Plan plan() {
    return plan(new Graph());
  }

  /**
   * Compiles into a graph that rival plans share. Where faults come in bursts, it first searches
   * for the interval that {@code optimal} means.
   */
  public Plan plan(Graph graph) {
    Plan plan = scenario.plan(selection, graph);
    OptionalDouble settled = Recommendation.toSettle(this, plan);
    return settled.isPresent() ? scenario.plan(selection, graph, settled) : plan;
  }

  public Sampler sampler() {
    return settings.sampling().sampler(this);
  }

  /** Returns each expression's values in the run's first trials, unchecked and at most so many. */
  public double[][] firstTrials(List<Expr> values, int most) {
    return Samples.of(values, sampler(), 0, (int) Math.min(most, settings.trials()), workers);
  }
}
