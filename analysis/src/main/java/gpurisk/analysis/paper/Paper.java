package gpurisk.analysis.paper;

import gpurisk.analysis.Study;
import gpurisk.analysis.cases.CasesResult;
import gpurisk.analysis.cases.EachCase;
import gpurisk.analysis.check.Register;
import gpurisk.analysis.checkpoint.Checkpoint;
import gpurisk.analysis.compare.Compare;
import gpurisk.analysis.paper.Brief.Part;
import gpurisk.analysis.run.Run;
import gpurisk.analysis.run.RunResult;
import gpurisk.analysis.sensitivity.Sensitivity;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Adds to a run every analysis that applies. One that is refused leaves its reason instead. */
public final class Paper {
  /** The most trials that a further analysis gets, however long the run itself was. */
  public static final int MOST_TRIALS = 1_000_000;

  private final Study study;
  private final Study capped;
  private final RunResult run;
  private final Brief asked;
  private final Map<Part, String> omitted = new EnumMap<>(Part.class);

  private Paper(Study study, RunResult run, Brief asked) {
    this.study = study;
    this.run = run;
    this.asked = asked;
    capped =
        study.with(study.settings().withTrials(Math.min(study.settings().trials(), MOST_TRIALS)));
  }

  /** Takes the run's own settings over the study's, which may only have limited its trials. */
  public static PaperResult of(Study study, RunResult run, Brief brief) {
    return new Paper(study.with(run.settings()), run, brief).write();
  }

  private PaperResult write() {
    Plan plan = run.plan();
    Register register = Register.of(study, plan);
    boolean custom = plan.modelOutput(run.main().name()).isEmpty();
    Sensitivity sensitivity =
        custom ? new Sensitivity(run.main().name(), false) : Sensitivity.USUAL;
    Compare compare = custom ? new Compare(run.main().name(), false) : Compare.BY_COST;
    boolean hasCases = !study.scenario().cases().isEmpty() && study.selection().caseName() == null;
    return new PaperResult(
        study,
        asked,
        run,
        register,
        Contingency.of(study, run, register, asked),
        Timeline.of(study, plan),
        Targets.of(study, run, asked),
        attempt(Part.SENSITIVITY, true, () -> sensitivity.of(capped)),
        attempt(Part.CASES, hasCases, this::cases),
        attempt(Part.OPTIONS, !study.scenario().options().isEmpty(), () -> compare.of(capped)),
        attempt(
            Part.CHECKPOINT,
            run.checkpoint().isPresent(),
            () -> Checkpoint.of(study, plan).orElseThrow()),
        omitted);
  }

  private CasesResult cases() {
    return new CasesResult(EachCase.of(capped, each -> each.equals(study) ? run : Run.of(each)));
  }

  private <R> Optional<R> attempt(Part part, boolean applies, Supplier<R> analysis) {
    if (applies && asked.skipped().contains(part)) {
      omitted.put(part, "it was turned off with --skip");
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
