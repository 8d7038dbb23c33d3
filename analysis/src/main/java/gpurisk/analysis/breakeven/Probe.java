package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Evaluation;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.RunFigure;
import gpurisk.analysis.trials.Estimate;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** Evaluates the one figure that a condition tests, with one path held at a constant. */
final class Probe {
  /** By how much the trials grow when a value is looked at again. */
  static final int GROWTH = 16;

  private final Evaluator evaluator;
  private final VariedInput varied;
  private final Condition condition;
  private final RunFigure figure;
  private final Map<Double, List<Diagnostic>> warnings = new HashMap<>();
  private final List<Diagnostic> firstRefusal = new ArrayList<>();
  private final NavigableSet<Double> refused = new TreeSet<>();
  private final Map<ProbedPoint, Double> drifts = new HashMap<>();

  Probe(Evaluator evaluator, VariedInput varied, Condition condition, RunFigure figure) {
    this.evaluator = evaluator;
    this.varied = varied;
    this.condition = condition;
    this.figure = figure;
  }

  /** Returns the condition at a value, or nothing if the scenario can't take that value. */
  Optional<ProbedPoint> at(double value, long trials) {
    try {
      Evaluation evaluation = holding(value).withTrials(trials).evaluate(List.of(figure));
      warnings.put(value, evaluation.warnings());
      refused.remove(value);
      return Optional.of(point(value, evaluation, trials));
    } catch (BadInput refusal) {
      if (firstRefusal.isEmpty()) {
        firstRefusal.addAll(refusal.problems());
      }
      refused.add(value);
      return Optional.empty();
    }
  }

  /** Returns the condition with the path left as it is, unless the scenario is then refused. */
  Optional<ProbedPoint> asWritten(long trials) {
    return aside(evaluator, varied.current(), trials);
  }

  /**
   * Returns about how far more trials could move a figure: its error or, if it has none, twice what
   * it has moved since fewer trials.
   */
  double uncertainty(ProbedPoint point) {
    return point.error() > 0
        ? point.error()
        : drifts.computeIfAbsent(
            point,
            _ ->
                aside(holding(point.at()), point.at(), Math.max(point.trials() / GROWTH, 2))
                    .map(fewer -> 2 * Math.abs(fewer.figure() - point.figure()))
                    .orElse(0.0));
  }

  /** Returns the values between these two that the scenario could not take, ascending. */
  List<Double> refused(double low, double high) {
    return List.copyOf(refused.subSet(low, false, high, false));
  }

  /** Returns the warnings of the last run at a value. */
  List<Diagnostic> warnings(double value) {
    return warnings.getOrDefault(value, List.of());
  }

  /** Returns why the first value that was refused was. */
  BadInput refusal() {
    return new BadInput(firstRefusal);
  }

  /** Returns how far a point is past the limit, whichever way. */
  double margin(ProbedPoint point) {
    return Math.abs(point.figure() - condition.limit());
  }

  /** Puts the points nearest to the limit first, and of those the nearest to the scenario's own. */
  Comparator<ProbedPoint> byMargin() {
    return Comparator.comparingDouble(this::margin)
        .thenComparingDouble(point -> Math.abs(point.at() - varied.anchor()));
  }

  private Evaluator holding(double value) {
    return evaluator.holding(Parameter.VARY, varied.path(), value, varied.isPercentage());
  }

  /** Makes a run that is no part of the search, so that its warnings or refusal don't count. */
  private Optional<ProbedPoint> aside(Evaluator run, double value, long trials) {
    try {
      return Optional.of(point(value, run.withTrials(trials).evaluate(List.of(figure)), trials));
    } catch (BadInput _) {
      return Optional.empty();
    }
  }

  private ProbedPoint point(double value, Evaluation evaluation, long trials) {
    Estimate found = figure.in(evaluation).orElseThrow(() -> condition.notAmong(List.of()));
    return new ProbedPoint(
        value, found.value(), found.error(), condition.holds(found.value()), trials);
  }
}
