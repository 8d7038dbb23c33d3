package gpurisk.analysis.run;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.Unit;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Simulates a scenario with every output on. */
public final class Run {
  /** The first trials, from which the checkpoint advice comes. */
  public static final int ADVICE_TRIALS = 65_536;

  private Run() {}

  public static RunSummary of(Evaluator evaluator) {
    evaluator.workers().plan(evaluator.settings().trials());
    return announced(evaluator);
  }

  /** Runs a study whose trials the workers have been told of. */
  public static RunSummary announced(Evaluator evaluator) {
    CompiledScenario compiled = evaluator.plan();
    GuardedTrials trials = GuardedTrials.runAll(evaluator, List.of(compiled), tallied(compiled));
    return result(evaluator, compiled, trials, Recommendation.of(evaluator, compiled));
  }

  static GuardedTrials trials(Evaluator evaluator, CompiledScenario compiled) {
    return new GuardedTrials(evaluator, List.of(compiled), tallied(compiled));
  }

  static RunSummary result(
      Evaluator evaluator,
      CompiledScenario compiled,
      GuardedTrials trials,
      Optional<Recommendation> advice) {
    List<CompiledOutput> all = tallied(compiled);
    List<OutputSummary> outcomes =
        IntStream.range(0, all.size())
            .mapToObj(i -> new OutputSummary(all.get(i), trials.summary(i)))
            .toList();
    int outputs = compiled.outputs().size();
    return new RunSummary(
        compiled,
        evaluator.settings(),
        outcomes.subList(0, outputs),
        outcomes.subList(outputs, all.size()),
        advice,
        trials.warnings());
  }

  /** Returns the outputs, then the breakdown. */
  public static List<CompiledOutput> tallied(CompiledScenario compiled) {
    List<CompiledOutput> all = new ArrayList<>(compiled.outputs());
    compiled
        .breakdown()
        .forEach(
            (category, cost) -> all.add(new CompiledOutput(category, category, Unit.MONEY, cost)));
    return all;
  }
}
