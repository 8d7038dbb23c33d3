package gpurisk.analysis.paper;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.checkpoint.IntervalAdvice;
import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.tally.Summary;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A run with every analysis that applies to it.
 *
 * @param sources the scenario's own text, then that of each file that it extends
 * @param omitted why an analysis that applies is missing
 */
public record PaperFindings(
    List<ScenarioText> sources,
    Overrides overrides,
    PaperScope scope,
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
                run.scenario().input(path).filter(a -> a.evidence().source().isBlank()).isPresent())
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
    if (scope.budget().isEmpty() || targets.isPresent()) {
      return Optional.empty();
    }
    Summary total = run.figures().main().summary();
    double share = total.shareAtMost(scope.budget().getAsDouble());
    return Optional.of(new Estimate(share, Summary.shareError(share, total.count())));
  }

  @Override
  public ScenarioFacts scenario() {
    return run.scenario();
  }

  @Override
  public RunSettings settings() {
    return run.settings();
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
    return List.of(
        warning.field(), warning.scope(), warning.code() == Code.CLAMPED ? "" : warning.text());
  }
}
