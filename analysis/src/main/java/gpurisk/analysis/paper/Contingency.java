package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluation;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.tally.Summary;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What must be added to the single-guess estimate for a budget that holds at some confidence.
 *
 * @param guessHolds the share of trials that do not exceed the single guess
 * @param budget the run's percentile at that confidence
 * @param trials those behind the categories
 */
public record Contingency(
    double confidence,
    double guess,
    double guessHolds,
    Estimate budget,
    int trials,
    List<Category> categories) {
  static final int TRIALS = 65_536;

  /** One category's part of the single guess, and of the budget. */
  public record Category(String name, double guess, Estimate budget) {
    public double amount() {
      return budget.value() - guess;
    }
  }

  /** There is none for a probability, or where either amount is not finite. */
  static Optional<Contingency> of(
      FinishedRun finished, AssumptionRegister register, PaperScope scope) {
    Evaluator evaluator = finished.evaluator();
    CompiledScenario compiled = finished.compiled();
    Evaluation run = finished.figures();
    Summary total = run.main().summary();
    Estimate budget = run.main().percentile(scope.percent());
    if (run.main().isProbability() || !Double.isFinite(budget.value())) {
      return Optional.empty();
    }
    List<OutputSummary> parts =
        run.breakdown().stream()
            .filter(part -> part.summary().min() != 0 || part.summary().max() != 0)
            .toList();
    List<Expr> amounts =
        Stream.concat(
                Stream.of(compiled.output(run.main().name()).orElseThrow().value()),
                parts.stream()
                    .map(part -> Objects.requireNonNull(compiled.breakdown().get(part.name()))))
            .toList();
    return SingleGuess.of(evaluator, compiled, register, amounts)
        .map(
            guess -> {
              double[][] trials = evaluator.trials().first(amounts, parts.isEmpty() ? 1 : TRIALS);
              List<Estimate> split = EulerAllocation.at(budget.value(), trials);
              List<Category> categories = new ArrayList<>();
              for (int i = 0; i < parts.size(); i++) {
                categories.add(
                    new Category(parts.get(i).name(), guess.parts().get(i), split.get(i)));
              }
              categories.sort(Comparator.comparingDouble(category -> -category.amount()));
              double holds = total.shareAtMost(guess.total());
              return new Contingency(
                  scope.confidence(),
                  guess.total(),
                  holds,
                  budget,
                  parts.isEmpty() ? 0 : trials[0].length,
                  categories);
            });
  }

  /** Returns the contingency, which is negative where the single guess is more than enough. */
  public double amount() {
    return budget.value() - guess;
  }
}
