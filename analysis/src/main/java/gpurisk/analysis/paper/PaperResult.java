package gpurisk.analysis.paper;

import gpurisk.analysis.Estimate;
import gpurisk.analysis.Result;
import gpurisk.analysis.Study;
import gpurisk.analysis.cases.CasesResult;
import gpurisk.analysis.check.Register;
import gpurisk.analysis.checkpoint.CheckpointResult;
import gpurisk.analysis.compare.CompareResult;
import gpurisk.analysis.run.RunResult;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.sensitivity.SensitivityResult;
import gpurisk.engine.tally.Summary;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.problem.Problem;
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
public record PaperResult(
    Study study,
    Brief brief,
    RunResult run,
    Register register,
    Optional<Contingency> contingency,
    Optional<Timeline> timeline,
    Optional<Targets> targets,
    Optional<SensitivityResult> sensitivity,
    Optional<CasesResult> cases,
    Optional<CompareResult> options,
    Optional<CheckpointResult> checkpoint,
    Map<Brief.Part, String> omitted)
    implements Result {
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
    List<Influence> inputs = sensitivity.map(SensitivityResult::inputs).orElse(List.of());
    return inputs.stream()
        .filter(input -> share(input, inputs) >= MATTERS)
        .map(Influence::path)
        .filter(
            path ->
                run.plan()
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
  public List<Problem> warnings() {
    Map<List<String>, Problem> distinct = new LinkedHashMap<>();
    Stream.<Optional<? extends Result>>of(Optional.of(run), sensitivity, cases, options, checkpoint)
        .flatMap(Optional::stream)
        .flatMap(result -> result.warnings().stream())
        .forEach(warning -> distinct.putIfAbsent(kind(warning), warning));
    return List.copyOf(distinct.values());
  }

  /** Analyses of fewer trials give the run's own warning again, with other counts in it. */
  private static List<String> kind(Problem warning) {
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
    Stream.<Optional<? extends Result>>of(sensitivity, cases, options)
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
            run.plan().equations().leftOut(),
            "omitted",
            reasons,
            "warnings",
            Result.figures(warnings())));
    return figures;
  }
}
