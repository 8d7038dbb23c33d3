package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.cases.EachCase;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.checkpoint.IntervalAdvisor;
import gpurisk.analysis.compare.OptionComparison;
import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.explain.Explainer;
import gpurisk.analysis.explain.Explanation;
import gpurisk.analysis.explain.TrialTest;
import gpurisk.analysis.ledger.LedgerAnalysis;
import gpurisk.analysis.ledger.LedgerFindings;
import gpurisk.analysis.optimize.Optimizer;
import gpurisk.analysis.optimize.SearchArguments;
import gpurisk.analysis.optimize.SearchProblem;
import gpurisk.analysis.paper.PaperScope.Part;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.sensitivity.SensitivityAnalysis;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.models.declare.Role;
import gpurisk.problems.BadInput;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Adds to a run every analysis that applies. One that is refused leaves its reason instead. */
public final class PaperAnalysis {
  /** The most trials that a further analysis gets, however long the run itself was. */
  public static final int MOST_TRIALS = 1_000_000;

  private static final int EXPLAINED_TRIALS = 16_384;
  private static final int FEWEST_LOSSES = 40;

  /**
   * The most inputs times months in a ledger that goes with a paper, so that both fit a small heap.
   */
  private static final int LARGEST_LEDGER = 100_000;

  private final Evaluator evaluator;
  private final Evaluator capped;
  private final FinishedRun run;
  private final PaperScope asked;
  private final Map<Part, String> omitted = new EnumMap<>(Part.class);

  private PaperAnalysis(FinishedRun run, PaperScope asked) {
    this.evaluator = run.evaluator();
    this.run = run;
    this.asked = asked;
    capped = evaluator.withTrials(Math.min(evaluator.settings().trials(), MOST_TRIALS));
  }

  public static PaperFindings of(FinishedRun run, PaperScope scope) {
    return new PaperAnalysis(run, scope).write();
  }

  private PaperFindings write() {
    CompiledScenario compiled = run.compiled();
    AssumptionRegister register = AssumptionRegister.of(evaluator, compiled);
    OutputSummary main = run.figures().main();
    boolean custom = main.role() == Role.USERS;
    SensitivityAnalysis sensitivity =
        custom ? new SensitivityAnalysis(main.name(), false) : SensitivityAnalysis.USUAL;

    boolean hasCases =
        !evaluator.scenario().cases().isEmpty() && evaluator.overrides().caseName() == null;
    return new PaperFindings(
        evaluator.scenario().sources(),
        asked,
        run.summary(),
        register,
        Funding.of(capped, run, asked),
        Contingency.of(run, register, asked),
        CashTimeline.of(evaluator, compiled),
        CapacityTimeline.of(evaluator, compiled),
        JointConfidence.of(run, asked),
        attempt(Part.SENSITIVITY, true, () -> sensitivity.of(capped, run)),
        run.figures()
            .output(Role.NET_GAIN)
            .flatMap(
                net ->
                    attempt(
                        Part.SENSITIVITY,
                        true,
                        () -> new SensitivityAnalysis(net.name(), false).of(capped, run))),
        Downside.of(run.figures())
            .filter(downside -> downside.measure().summary().sd() > 0)
            .flatMap(downside -> attempt(Part.EXPLAIN, true, () -> badTrials(downside))),
        attempt(Part.CASES, hasCases, this::cases),
        attempt(
            Part.OPTIONS,
            !evaluator.scenario().options().isEmpty(),
            () -> custom ? OptionComparison.BY_COST.by(main.name()).of(capped) : options()),
        attempt(
            Part.CHECKPOINT,
            run.figures().checkpoint().isPresent(),
            () -> IntervalAdvisor.of(evaluator, compiled).orElseThrow()),
        attempt(
            Part.OPTIMIZE,
            SearchProblem.isInScenario(evaluator),
            () ->
                Optimizer.of(
                    evaluator.with(Optimizer.within(evaluator.settings())), SearchArguments.NONE)),
        ledger(register),
        omitted);
  }

  private Optional<LedgerFindings> ledger(AssumptionRegister register) {
    CompiledScenario compiled = run.compiled();
    if ((long) compiled.assumptions().size() * compiled.months().horizon() > LARGEST_LEDGER) {
      return Optional.empty();
    }
    try {
      return Optional.of(LedgerAnalysis.singleGuess(evaluator, compiled, register));
    } catch (BadInput noNumberAtTheMedians) {
      return Optional.empty();
    }
  }

  /** Explains the losses, or the worst tenth where those are too few or too many to tell apart. */
  private Explanation badTrials(Downside downside) {
    double losses = downside.chanceOfLoss().map(Estimate::value).orElse(0.0);
    long most = Math.min(capped.settings().trials(), 16L * EXPLAINED_TRIALS);
    return losses * (double) most >= FEWEST_LOSSES && losses <= 0.9
        ? Explainer.of(
            evaluator.withTrials(losses < 0.02 ? most : Math.min(most, EXPLAINED_TRIALS)),
            run.compiled(),
            TrialTest.loss(run.compiled()))
        : Explainer.of(
            evaluator.withTrials(Math.min(most, EXPLAINED_TRIALS)),
            run.compiled(),
            TrialTest.worstTenth(run.compiled(), downside.measure()));
  }

  /**
   * The paper's own figures are the scenario's as written, so where that is no option, it is the
   * baseline.
   */
  private OptionRanking options() {
    OptionComparison comparison = OptionComparison.BY_COST.withWorthLearning();
    LoadedScenario scenario = evaluator.scenario();
    if (evaluator.overrides().option() == null
        && scenario.options().stream()
            .noneMatch(
                name -> scenario.changesNothing(name) || name.equals(OptionRanking.AS_WRITTEN))) {
      try {
        return comparison.against(OptionRanking.AS_WRITTEN).of(capped);
      } catch (BadInput notComparable) {
        // The options may still be comparable among themselves.
        return comparison.of(capped);
      }
    }
    return comparison.of(capped);
  }

  private CaseRuns cases() {
    return new CaseRuns(
        EachCase.of(
            capped, each -> (each.equals(evaluator) ? run : FinishedRun.of(each)).summary()));
  }

  private <R> Optional<R> attempt(Part part, boolean applies, Supplier<R> analysis) {
    if (applies && asked.skipped().contains(part)) {
      omitted.put(part, "it was turned off with " + Parameter.SKIP);
    } else if (applies) {
      try {
        return Optional.of(analysis.get());
      } catch (BadInput refusal) {
        omitted.put(part, refusal.problems().getFirst().withoutPlace());
      }
    }
    return Optional.empty();
  }
}
