package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.cases.EachCase;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.checkpoint.IntervalAdvisor;
import gpurisk.analysis.compare.OptionComparison;
import gpurisk.analysis.paper.PaperScope.Part;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.sensitivity.SensitivityAnalysis;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.models.declare.Role;
import gpurisk.problems.BadInput;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Adds to a run every analysis that applies. One that is refused leaves its reason instead. */
public final class PaperAnalysis {
  /** The most trials that a further analysis gets, however long the run itself was. */
  public static final int MOST_TRIALS = 1_000_000;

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
    OptionComparison compare =
        custom ? new OptionComparison(main.name(), false) : OptionComparison.BY_COST;
    boolean hasCases =
        !evaluator.scenario().cases().isEmpty() && evaluator.overrides().caseName() == null;
    return new PaperFindings(
        evaluator.scenario().sources(),
        evaluator.overrides(),
        asked,
        run.summary(),
        register,
        Contingency.of(run, register, asked),
        CashTimeline.of(evaluator, compiled),
        JointConfidence.of(run, asked),
        attempt(Part.SENSITIVITY, true, () -> sensitivity.of(capped)),
        attempt(Part.CASES, hasCases, this::cases),
        attempt(Part.OPTIONS, !evaluator.scenario().options().isEmpty(), () -> compare.of(capped)),
        attempt(
            Part.CHECKPOINT,
            run.figures().checkpoint().isPresent(),
            () -> IntervalAdvisor.of(evaluator, compiled).orElseThrow()),
        omitted);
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
