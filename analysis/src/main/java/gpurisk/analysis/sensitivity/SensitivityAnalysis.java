package gpurisk.analysis.sensitivity;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.OutputChoice;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.Sampling;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.Unit;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Place;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what drives an output. It samples at random whatever the study's sampler, because its
 * errors, and its split between choosing and scoring, need independent trials.
 *
 * @param output its name, or null for the usual one
 * @param decide whether the output is the gain from going ahead, as {@code npv} always is
 */
public record SensitivityAnalysis(@Nullable String output, boolean decide) {
  public static final SensitivityAnalysis USUAL = new SensitivityAnalysis(null, false);

  static final String FLAG = "--output";

  public DriverRanking of(Evaluator asked) {
    Evaluator evaluator = asked.with(asked.settings().withSampling(Sampling.RANDOM));
    CompiledScenario compiled = evaluator.plan();
    CompiledOutput measure =
        output == null
            ? OutputChoice.usual(compiled, FLAG, "npv", "tco", "total_cost")
            : OutputChoice.named(compiled, FLAG, output);
    if (decide && measure.unit() == Unit.TRUTH) {
      throw new BadInput(
          "--decide",
          measure.name()
              + " is a comparison, but a choice needs the gain from going ahead, which is negative"
              + " when that is a mistake; name one with --output");
    }
    boolean gain =
        decide
            || (List.of("npv", "net_npv").contains(measure.name())
                && compiled.modelOutput(measure.name()).isPresent());
    ResponseFunction response = new ResponseFunction(compiled, measure);
    TrialBudget effort = new TrialBudget(evaluator.settings().trials(), response, gain);
    evaluator.workers().plan(effort.total());
    GuardedTrials trials = GuardedTrials.runAll(evaluator, List.of(compiled), List.of(measure));
    OutputSummary outcome = new OutputSummary(measure, trials.summary(0));
    OutputChoice.requireFinite(outcome, compiled, FLAG);
    InfluenceEstimator influences =
        new InfluenceEstimator(
            new SamplingDesign(evaluator, response, outcome.summary()),
            compiled.months(),
            effort,
            gain);
    List<Diagnostic> warnings = new ArrayList<>(trials.warnings());
    if (asked.settings().sampling() != Sampling.RANDOM) {
      warnings.add(
          new Diagnostic(
              Place.of(""),
              "",
              "sensitivity samples at random, since its errors need independent trials"));
    }
    influences.caveats().forEach(text -> warnings.add(new Diagnostic(Place.of(""), "", text)));
    return new DriverRanking(
        compiled,
        evaluator.settings(),
        outcome,
        influences.indexTrials(),
        influences.ranked(),
        warnings);
  }
}
