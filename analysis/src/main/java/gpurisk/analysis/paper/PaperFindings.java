package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Findings;
import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.checkpoint.IntervalAdvice;
import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
import gpurisk.engine.tally.Summary;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A run with every analysis that applies to it.
 *
 * @param omitted why an analysis that applies is missing
 */
public record PaperFindings(
    Evaluator evaluator,
    PaperScope brief,
    RunSummary run,
    AssumptionRegister register,
    Optional<Contingency> contingency,
    Optional<CashTimeline> timeline,
    Optional<JointConfidence> targets,
    Optional<DriverRanking> sensitivity,
    Optional<CaseRuns> cases,
    Optional<OptionRanking> options,
    Optional<IntervalAdvice> checkpoint,
    Map<PaperScope.Part, String> omitted)
    implements Findings {
  /** An input matters much if it has a part in this share of the variance. */
  public static final double MATTERS = 0.05;

  /** Returns the inputs that move the result, the widest swing first. */
  public List<Influence> drivers() {
    return sensitivity.stream()
        .flatMap(result -> result.inputs().stream())
        .filter(input -> input.swing() > 0 && input.totalOrder().value() > 0)
        .sorted(Comparator.comparingDouble(input -> -input.swing()))
        .toList();
  }

  /** Returns the paths of the inputs that matter much and have no source. */
  public List<String> unsupported() {
    List<Influence> inputs = sensitivity.map(DriverRanking::inputs).orElse(List.of());
    return inputs.stream()
        .filter(input -> share(input, inputs) >= MATTERS)
        .map(Influence::path)
        .filter(
            path ->
                run.compiled()
                    .assumption(path)
                    .filter(a -> a.evidence().source().isBlank())
                    .isPresent())
        .toList();
  }

  /** Correlated inputs have one index between them, which is shared here by their swings. */
  private static double share(Influence input, List<Influence> all) {
    double squares =
        input.group().size() == 1
            ? 0
            : all.stream()
                .filter(other -> other.group().equals(input.group()))
                .mapToDouble(other -> other.swing() * other.swing())
                .sum();
    return input.totalOrder().value() * (squares > 0 ? input.swing() * input.swing() / squares : 1);
  }

  /**
   * Returns the chance of staying within the budget that was given, if there is no deadline too.
   */
  public Optional<Estimate> withinBudget() {
    if (brief.budget().isEmpty() || targets.isPresent()) {
      return Optional.empty();
    }
    Summary total = run.main().summary();
    double share = total.shareAtMost(brief.budget().getAsDouble());
    return Optional.of(new Estimate(share, Summary.shareError(share, total.count())));
  }

  @Override
  public List<Diagnostic> warnings() {
    Map<List<String>, Diagnostic> distinct = new LinkedHashMap<>();
    Stream.<Optional<? extends Findings>>of(
            Optional.of(run), sensitivity, cases, options, checkpoint)
        .flatMap(Optional::stream)
        .flatMap(result -> result.warnings().stream())
        .forEach(warning -> distinct.putIfAbsent(kind(warning), warning));
    return List.copyOf(distinct.values());
  }

  /** Analyses of fewer trials give the run's own warning again, with other counts in it. */
  private static List<String> kind(Diagnostic warning) {
    return List.of(warning.field(), warning.message().replaceAll("[\\d,]+ of [\\d,]+ trials", ""));
  }

  /** Holds every key of the run's own result with the same value, and more keys beside them. */
  @Override
  public Map<String, Object> figures() {
    Map<String, Object> figures = run.figures();
    contingency.ifPresent(found -> figures.put("contingency", found.figures()));
    timeline.ifPresent(found -> figures.put("timeline", found.figures()));
    targets.ifPresent(found -> figures.put("targets", found.figures()));
    withinBudget()
        .ifPresent(
            chance ->
                figures.put(
                    "targets",
                    Figures.of(
                        "trials",
                        run.settings().trials(),
                        "budget",
                        brief.budget().getAsDouble(),
                        "within_budget",
                        chance.value(),
                        "error",
                        Figures.of("within_budget", chance.error()))));
    Stream.<Optional<? extends Findings>>of(sensitivity, cases, options)
        .flatMap(Optional::stream)
        .forEach(result -> result.figures().forEach(figures::putIfAbsent));
    if (checkpoint.isPresent()
        && checkpoint.get().figures().get("checkpoint") instanceof Map<?, ?> whole) {
      Map<String, Object> advice = run.checkpoint().orElseThrow().figures();
      whole.forEach((key, value) -> advice.putIfAbsent(key.toString(), value));
      figures.put("checkpoint", advice);
    }
    Map<String, Object> reasons = Figures.of();
    omitted.forEach((part, reason) -> reasons.put(part.key(), reason));
    figures.put(
        "register",
        Figures.of(
            "inputs",
            register.figures(),
            "unsupported",
            unsupported(),
            "left_out",
            run.compiled().equations().leftOut(),
            "omitted",
            reasons,
            "warnings",
            Findings.figures(warnings())));
    return figures;
  }
}
