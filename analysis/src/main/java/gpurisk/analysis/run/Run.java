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
import java.util.stream.IntStream;

/** Simulates a scenario with every output on. */
public final class Run {
  private Run() {}

  public static RunResult of(Study study) {
    study.workers().plan(study.settings().trials());
    return announced(study);
  }

  /** Runs a study whose trials the workers have been told of. */
  static RunResult announced(Study study) {
    Plan plan = study.plan();
    List<Output> all = new ArrayList<>(plan.outputs());
    plan.breakdown()
        .forEach((category, cost) -> all.add(new Output(category, category, Unit.MONEY, cost)));
    Trials trials = Trials.runAll(study, List.of(plan), all);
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
        Recommendation.of(study, plan),
        trials.warnings());
  }
}
