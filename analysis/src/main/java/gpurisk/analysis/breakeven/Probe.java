package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.compile.CompiledScenario;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs the scenario with one path held at a constant, computing only what the condition tests. */
final class Probe {
  private final Evaluator evaluator;
  private final String path;
  private final boolean share;
  private final Condition condition;
  private final Map<Double, List<Diagnostic>> warnings = new HashMap<>();
  private final List<Diagnostic> firstRefusal = new ArrayList<>();

  /** A share is written as a percentage, so that 150% isn't taken for a slip. */
  Probe(Evaluator evaluator, String path, boolean share, Condition condition) {
    this.evaluator = evaluator;
    this.path = path;
    this.share = share;
    this.condition = condition;
  }

  /** Returns the condition at a value, or nothing if the scenario can't take that value. */
  Optional<ProbedPoint> at(double value, long trials) {
    BigDecimal exact = BigDecimal.valueOf(value);
    String formula = share ? exact.movePointRight(2).toPlainString() + "%" : exact.toPlainString();
    Evaluator held =
        evaluator
            .with(evaluator.overrides().with(BreakevenSearch.VARY, path, formula))
            .with(evaluator.settings().withTrials(trials));
    try {
      RunSummary result = run(held);
      Map<String, Object> figures = result.figures();
      double figure = condition.value(figures);
      warnings.put(value, result.warnings());
      return Optional.of(
          new ProbedPoint(value, figure, condition.error(figures), condition.holds(figure)));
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

  private RunSummary run(Evaluator held) {
    CompiledScenario compiled = held.plan();
    List<CompiledOutput> tested =
        Tested.in(compiled, condition).map(Tested::output).stream().toList();
    GuardedTrials trials = GuardedTrials.runAll(held, List.of(compiled), tested);
    List<OutputSummary> outcomes =
        IntStream.range(0, tested.size())
            .mapToObj(i -> new OutputSummary(tested.get(i), trials.summary(i)))
            .toList();
    boolean category = condition.path().startsWith("breakdown.");
    return new RunSummary(
        compiled,
        held.settings(),
        category ? List.of() : outcomes,
        category ? outcomes : List.of(),
        tested.isEmpty() ? Recommendation.of(held, compiled) : Optional.empty(),
        trials.warnings());
  }
}
