package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Outcome;
import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.analysis.run.RunResult;
import gpurisk.models.Output;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Problem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs the scenario with one path held at a constant, computing only what the condition tests. */
final class Probe {
  private final Study study;
  private final String path;
  private final boolean share;
  private final Condition condition;
  private final Map<Double, List<Problem>> warnings = new HashMap<>();
  private final List<Problem> firstRefusal = new ArrayList<>();

  /** A share is written as a percentage, so that 150% isn't taken for a slip. */
  Probe(Study study, String path, boolean share, Condition condition) {
    this.study = study;
    this.path = path;
    this.share = share;
    this.condition = condition;
  }

  /** Returns the condition at a value, or nothing if the scenario can't take that value. */
  Optional<Point> at(double value, long trials) {
    BigDecimal exact = BigDecimal.valueOf(value);
    String formula = share ? exact.movePointRight(2).toPlainString() + "%" : exact.toPlainString();
    Study held =
        study
            .with(study.selection().with(Breakeven.VARY, path, formula))
            .with(study.settings().withTrials(trials));
    try {
      RunResult result = run(held);
      Map<String, Object> figures = result.figures();
      double figure = condition.value(figures);
      warnings.put(value, result.warnings());
      return Optional.of(
          new Point(value, figure, condition.error(figures), condition.holds(figure)));
    } catch (BadInput refusal) {
      if (firstRefusal.isEmpty()) {
        firstRefusal.addAll(refusal.problems());
      }
      return Optional.empty();
    }
  }

  /** Returns the warnings of the last run at a value. */
  List<Problem> warnings(double value) {
    return warnings.getOrDefault(value, List.of());
  }

  /** Returns why the first value that was refused was. */
  BadInput refusal() {
    return new BadInput(firstRefusal);
  }

  /** Returns how far a point is past the limit, whichever way. */
  double margin(Point point) {
    return Math.abs(point.figure() - condition.limit());
  }

  private RunResult run(Study held) {
    Plan plan = held.plan();
    List<Output> tested = Tested.in(plan, condition).map(Tested::output).stream().toList();
    Trials trials = Trials.runAll(held, List.of(plan), tested);
    List<Outcome> outcomes =
        IntStream.range(0, tested.size())
            .mapToObj(i -> new Outcome(tested.get(i), trials.summary(i)))
            .toList();
    boolean category = condition.path().startsWith("breakdown.");
    return new RunResult(
        plan,
        held.settings(),
        category ? List.of() : outcomes,
        category ? outcomes : List.of(),
        tested.isEmpty() ? Recommendation.of(held, plan) : Optional.empty(),
        trials.warnings());
  }
}
