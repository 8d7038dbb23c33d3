package gpurisk.analysis.paper;

import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.Role;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The chance that a training run meets a budget and a deadline together.
 *
 * @param deadline in days
 * @param budgets round amounts that span the trials, ascending
 * @param deadlines likewise
 * @param chances of meeting both, for each of the budgets and then each of the deadlines
 */
public record JointConfidence(
    int trials,
    double budget,
    double deadline,
    Estimate withinBudget,
    Estimate onTime,
    Estimate both,
    List<Double> budgets,
    List<Double> deadlines,
    List<List<Double>> chances) {

  /** A target that was not given is its own percentile at the confidence, rounded up. */
  static Optional<JointConfidence> of(FinishedRun run, PaperScope scope) {
    if (run.figures().output(Role.DURATION).isEmpty()) {
      return Optional.empty();
    }
    OutputSummary cost = run.figures().main();
    OutputSummary days = run.figures().output(Role.DURATION).orElseThrow();
    List<Expr> values =
        Stream.of(cost, days)
            .map(output -> run.compiled().output(output.name()).orElseThrow().value())
            .toList();
    double[][] trials = run.evaluator().trials().first(values, PaperAnalysis.MOST_TRIALS);
    double budget = scope.budget().orElse(roundedUp(cost.summary(), scope.percent(), 3));
    double deadline = scope.deadline().orElse(roundedUp(days.summary(), scope.percent(), 2));
    List<Double> budgets = ladder(cost.summary());
    List<Double> deadlines = ladder(days.summary());
    return Optional.of(
        new JointConfidence(
            trials[0].length,
            budget,
            deadline,
            chance(trials, budget, Double.POSITIVE_INFINITY),
            chance(trials, Double.POSITIVE_INFINITY, deadline),
            chance(trials, budget, deadline),
            budgets,
            deadlines,
            budgets.stream()
                .map(b -> deadlines.stream().map(d -> chance(trials, b, d).value()).toList())
                .toList()));
  }

  private static Estimate chance(double[][] trials, double budget, double deadline) {
    double[] costs = trials[0];
    double[] days = trials[1];
    int met = 0;
    for (int t = 0; t < costs.length; t++) {
      met += Boolean.logicalAnd(costs[t] <= budget, days[t] <= deadline) ? 1 : 0;
    }
    return Estimate.ofShare((double) met / costs.length, costs.length);
  }

  private static List<Double> ladder(Summary summary) {
    return DoubleStream.of(10, 30, 50, 70, 90, 99)
        .map(percent -> roundedUp(summary, percent, 2))
        .distinct()
        .boxed()
        .toList();
  }

  /** Rounds to a digit of the P10 to P90 range, so that a label is the very limit. */
  private static double roundedUp(Summary summary, double percent, int digit) {
    double value = summary.percentile(percent);
    double range = summary.percentile(90) - summary.percentile(10);
    double scale = range > 0 ? range : Math.abs(value) / 10;
    if (scale == 0 || !Double.isFinite(scale + value)) {
      return value;
    }
    int decimals = digit - 1 - (int) Math.floor(StrictMath.log10(scale));
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.CEILING).doubleValue();
  }
}
