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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Evaluates the one figure that a condition tests, with one path held at a constant. */
final class Probe {
  private final Evaluator evaluator;
  private final VariedInput varied;
  private final Condition condition;
  private final RunFigure figure;
  private final Map<Double, List<Diagnostic>> warnings = new HashMap<>();
  private final List<Diagnostic> firstRefusal = new ArrayList<>();

  Probe(Evaluator evaluator, VariedInput varied, Condition condition, RunFigure figure) {
    this.evaluator = evaluator;
    this.varied = varied;
    this.condition = condition;
    this.figure = figure;
  }

  /** Returns the condition at a value, or nothing if the scenario can't take that value. */
  Optional<ProbedPoint> at(double value, long trials) {
    try {
      Evaluation evaluation =
          evaluator
              .holding(Parameter.VARY, varied.path(), value, varied.isPercentage())
              .withTrials(trials)
              .evaluate(List.of(figure));
      Estimate found = figure.in(evaluation).orElseThrow(() -> condition.notAmong(List.of()));
      warnings.put(value, evaluation.warnings());
      return Optional.of(
          new ProbedPoint(value, found.value(), found.error(), condition.holds(found.value())));
    } catch (BadInput refusal) {
      if (firstRefusal.isEmpty()) {
        firstRefusal.addAll(refusal.problems());
      }
      return Optional.empty();
    }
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
}
