package gpurisk.analysis.run;

import gpurisk.analysis.Outcome;
import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.models.Output;
import gpurisk.models.Unit;
import gpurisk.scenarios.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Simulates a scenario with every output on. */
public final class Run {
  /** The first trials, from which the checkpoint advice comes. */
  public static final int ADVICE_TRIALS = 65_536;

  private Run() {}

  public static RunResult of(Study study) {
    study.workers().plan(study.settings().trials());
    return announced(study);
  }

  /** Runs a study whose trials the workers have been told of. */
  public static RunResult announced(Study study) {
    Plan plan = study.plan();
    Trials trials = Trials.runAll(study, List.of(plan), tallied(plan));
    return result(study, plan, trials, Recommendation.of(study, plan));
  }

  static Trials trials(Study study, Plan plan) {
    return new Trials(study, List.of(plan), tallied(plan));
  }

  static RunResult result(Study study, Plan plan, Trials trials, Optional<Recommendation> advice) {
    List<Output> all = tallied(plan);
    List<Outcome> outcomes =
        IntStream.range(0, all.size())
            .mapToObj(i -> new Outcome(all.get(i), trials.summary(i)))
            .toList();
    int outputs = plan.outputs().size();
    return new RunResult(
        plan,
        study.settings(),
        outcomes.subList(0, outputs),
        outcomes.subList(outputs, all.size()),
        advice,
        trials.warnings());
  }

  /** Returns the outputs, then the breakdown. */
  public static List<Output> tallied(Plan plan) {
    List<Output> all = new ArrayList<>(plan.outputs());
    plan.breakdown()
        .forEach((category, cost) -> all.add(new Output(category, category, Unit.MONEY, cost)));
    return all;
  }
}
