package gpurisk.api;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.paper.PaperScope;
import gpurisk.models.Model;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import gpurisk.problems.Code;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a paper is asked to cover. */
public final class PaperOptions {
  private static final PaperOptions USUAL =
      new PaperOptions(
          PaperScope.USUAL_CONFIDENCE, OptionalDouble.empty(), OptionalDouble.empty(), Set.of());

  private final PaperScope scope;

  private PaperOptions(
      double confidence,
      OptionalDouble budget,
      OptionalDouble deadline,
      Set<PaperScope.Part> skipped) {
    scope = new PaperScope(confidence, budget, deadline, skipped);
  }

  /** Returns every analysis that applies, and a budget at 80% confidence. */
  public static PaperOptions usual() {
    return USUAL;
  }

  /**
   * Returns a copy whose budget, with its contingency, is enough with this chance.
   *
   * @throws InvalidInputException unless it is from 0.01 to 0.999
   */
  public PaperOptions withConfidence(double share) {
    require(
        share >= 0.01 && share <= 0.999,
        Parameter.CONFIDENCE,
        "from 1% to 99.9%, as in 90%",
        NumberText.share(share));
    return new PaperOptions(share, scope.budget(), scope.deadline(), scope.skipped());
  }

  /**
   * Returns a copy that gives the chance of staying within an amount.
   *
   * @throws InvalidInputException if it is negative or not finite
   */
  public PaperOptions withBudget(double amount) {
    require(
        amount >= 0 && Double.isFinite(amount),
        Parameter.BUDGET,
        "an amount of at least 0, as in 33M",
        NumberText.show(amount));
    return new PaperOptions(
        scope.confidence(), OptionalDouble.of(amount), scope.deadline(), scope.skipped());
  }

  /**
   * Returns a copy that gives the chance that a training run meets a deadline, and its budget too.
   *
   * @throws InvalidInputException unless it is above 0 and finite
   */
  public PaperOptions withDeadlineDays(double days) {
    require(
        days > 0 && Double.isFinite(days),
        Parameter.DEADLINE_DAYS,
        "a number of days above 0, as in 45",
        NumberText.show(days));
    return new PaperOptions(
        scope.confidence(), scope.budget(), OptionalDouble.of(days), scope.skipped());
  }

  /**
   * Returns a copy that leaves out an analysis which runs trials of its own.
   *
   * @param analysis {@code sensitivity}, {@code explain}, {@code cases}, {@code options}, {@code
   *     checkpoint}, {@code optimize} or {@code all}
   * @throws InvalidInputException if it is none of these
   */
  public PaperOptions without(String analysis) {
    List<PaperScope.Part> named =
        Stream.of(PaperScope.Part.values())
            .filter(part -> analysis.equals("all") || analysis.equals(part.key()))
            .toList();
    if (named.isEmpty()) {
      List<String> names =
          Stream.concat(
                  Stream.of(PaperScope.Part.values()).map(PaperScope.Part::key), Stream.of("all"))
              .toList();
      throw InvalidInputException.of(
          Parameter.SKIP.refuse(
              Code.UNKNOWN_NAME,
              "there is no analysis "
                  + Spelling.quoted(analysis)
                  + Spelling.hintOrList(analysis, names)));
    }
    return new PaperOptions(
        scope.confidence(),
        scope.budget(),
        scope.deadline(),
        Stream.concat(scope.skipped().stream(), named.stream())
            .collect(Collectors.toUnmodifiableSet()));
  }

  boolean isUsual() {
    return scope.equals(USUAL.scope);
  }

  /** Returns what is asked, or refuses what the scenario can't answer. */
  PaperScope scope(Evaluator evaluator) {
    Model model = evaluator.scenario().model();
    if (scope.deadline().isPresent()
        && model.outputs().stream().noneMatch(output -> output.role() == Role.DURATION)) {
      throw Parameter.DEADLINE_DAYS.refuse(
          Code.NOT_APPLICABLE,
          "is for a training run, and this scenario's model is " + model.name());
    }
    if (scope.budget().isPresent()
        && evaluator.scenario().compile(evaluator.overrides()).outputs().stream()
            .allMatch(output -> output.spec().unit() == Unit.TRUTH)) {
      throw Parameter.BUDGET.refuse(
          Code.NOT_APPLICABLE, "needs an amount to limit, but every output is a comparison");
    }
    return scope;
  }

  private static void require(boolean sound, Parameter parameter, String allowed, String found) {
    if (!sound) {
      throw InvalidInputException.of(parameter.mustBe(allowed, found));
    }
  }
}
