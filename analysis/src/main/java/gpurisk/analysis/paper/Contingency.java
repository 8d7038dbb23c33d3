package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.tally.Summary;
import gpurisk.scenarios.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
      Evaluator evaluator, RunSummary run, AssumptionRegister register, PaperScope brief) {
    Summary total = run.main().summary();
    Estimate budget =
        new Estimate(total.percentile(brief.percent()), total.percentileError(brief.percent()));
    if (run.main().isProbability() || !Double.isFinite(budget.value())) {
      return Optional.empty();
    }
    List<OutputSummary> parts =
        run.breakdown().stream()
            .filter(part -> part.summary().min() != 0 || part.summary().max() != 0)
            .toList();
    List<Expr> amounts =
        Stream.concat(Stream.of(run.main()), parts.stream())
            .map(outcome -> outcome.output().value())
            .toList();
    return SingleGuess.of(evaluator, register, amounts)
        .map(
            guess -> {
              double[][] trials = evaluator.firstTrials(amounts, parts.isEmpty() ? 1 : TRIALS);
              List<Estimate> split = EulerAllocation.at(budget.value(), trials);
              List<Category> categories = new ArrayList<>();
              for (int i = 0; i < parts.size(); i++) {
                categories.add(
                    new Category(parts.get(i).name(), guess.parts().get(i), split.get(i)));
              }
              categories.sort(Comparator.comparingDouble(category -> -category.amount()));
              double holds = total.shareAtMost(guess.total());
              return new Contingency(
                  brief.confidence(),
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

  Map<String, Object> figures() {
    Map<String, Object> byName = Figures.of();
    categories.forEach(c -> byName.put(c.name, amounts(c.guess, c.budget)));
    Map<String, Object> figures = Figures.of("confidence", confidence);
    figures.putAll(amounts(guess, budget));
    figures.putAll(
        Figures.of(
            "single_guess_holds", guessHolds, "categories", byName, "category_trials", trials));
    return figures;
  }

  private static Map<String, Object> amounts(double guess, Estimate budget) {
    return Figures.of(
        "single_guess",
        guess,
        "budget",
        budget.value(),
        "amount",
        budget.value() - guess,
        "error",
        Figures.of("budget", budget.error(), "amount", budget.error()));
  }
}
