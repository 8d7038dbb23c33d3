package gpurisk.analysis.paper;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.checkpoint.IntervalAdvice;
import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.explain.Explanation;
import gpurisk.analysis.ledger.LedgerFindings;
import gpurisk.analysis.optimize.Optimum;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.read.ScenarioText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A run with every analysis that applies to it.
 *
 * @param sources the scenario's own text, then that of each file that it extends
 * @param netSensitivity what drives the gain after the loan and tax, where there are any
 * @param ledger the single guess's, unless that is not a number or too large to go with a paper
 * @param omitted why an analysis that applies is missing
 */
public record PaperFindings(
    List<ScenarioText> sources,
    PaperScope scope,
    RunSummary run,
    AssumptionRegister register,
    Optional<Funding> funding,
    Optional<Contingency> contingency,
    Optional<CashTimeline> timeline,
    Optional<CapacityTimeline> capacity,
    Optional<JointConfidence> targets,
    Optional<DriverRanking> sensitivity,
    Optional<DriverRanking> netSensitivity,
    Optional<Explanation> badTrials,
    Optional<CaseRuns> cases,
    Optional<OptionRanking> options,
    Optional<IntervalAdvice> checkpoint,
    Optional<Optimum> optimum,
    Optional<LedgerFindings> ledger,
    Map<PaperScope.Part, String> omitted)
    implements Findings {
  /** An input matters much if it has a part in this share of the variance. */
  public static final double MATTERS = 0.05;

  public Optional<Downside> downside() {
    return Downside.of(run.figures());
  }

  /** Returns what drives the figure that the paper decides on. */
  public Optional<DriverRanking> drivers() {
    return netSensitivity.or(() -> sensitivity);
  }

  /**
   * Returns the options if one can be called the best. A custom model's output may be a cost or a
   * gain, so none of its options can.
   */
  public Optional<OptionRanking> rankedOptions() {
    return options.filter(OptionRanking::hasBest);
  }

  /** Returns the paths of the inputs that matter much and have no source. */
  public List<String> unsupported() {
    return drivers().stream()
        .flatMap(ranking -> ranking.drivers().stream())
        .filter(input -> input.weight() >= MATTERS)
        .map(Influence::path)
        .filter(
            path ->
                run.scenario().input(path).filter(a -> a.evidence().source().isBlank()).isPresent())
        .toList();
  }

  /**
   * Returns the chance of staying within the budget that was given, if there is no deadline too.
   */
  public Optional<Estimate> withinBudget() {
    if (scope.budget().isEmpty() || targets.isPresent()) {
      return Optional.empty();
    }
    return Optional.of(run.figures().main().shareAtMost(scope.budget().getAsDouble()));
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
            Optional.of(run), sensitivity, netSensitivity, cases, options, checkpoint, optimum)
        .flatMap(Optional::stream)
        .flatMap(result -> result.warnings().stream())
        .forEach(warning -> distinct.putIfAbsent(kind(warning), warning));
    return List.copyOf(distinct.values());
  }

  /** Analyses of fewer trials give the run's own warning again, with other counts in it. */
  private static List<String> kind(Diagnostic warning) {
    boolean counts =
        Set.of(Code.CLAMPED, Code.RARE_EVENT, Code.HEAVY_TAIL, Code.SEVERAL_RATES)
            .contains(warning.code());
    return List.of(
        warning.field(), warning.scope(), counts ? warning.code().key() : warning.text());
  }
}
