package gpurisk.analysis.sensitivity;

import gpurisk.analysis.Measures;
import gpurisk.analysis.Outcome;
import gpurisk.analysis.Sampling;
import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.models.Output;
import gpurisk.models.Unit;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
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
public record Sensitivity(@Nullable String output, boolean decide) {
  public static final Sensitivity USUAL = new Sensitivity(null, false);

  static final String FLAG = "--output";

  public SensitivityResult of(Study asked) {
    Study study = asked.with(asked.settings().withSampling(Sampling.RANDOM));
    Plan plan = study.plan();
    Output measure =
        output == null
            ? Measures.usual(plan, FLAG, "npv", "tco", "total_cost")
            : Measures.named(plan, FLAG, output);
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
                && plan.modelOutput(measure.name()).isPresent());
    Response response = new Response(plan, measure);
    Effort effort = new Effort(study.settings().trials(), response, gain);
    study.workers().plan(effort.total());
    Trials trials = Trials.runAll(study, List.of(plan), List.of(measure));
    Outcome outcome = new Outcome(measure, trials.summary(0));
    Measures.requireFinite(outcome, plan, FLAG);
    Influences influences =
        new Influences(new Design(study, response, outcome.summary()), plan.months(), effort, gain);
    List<Problem> warnings = new ArrayList<>(trials.warnings());
    if (asked.settings().sampling() != Sampling.RANDOM) {
      warnings.add(
          new Problem(
              Place.of(""),
              "",
              "sensitivity samples at random, since its errors need independent trials"));
    }
    influences.caveats().forEach(text -> warnings.add(new Problem(Place.of(""), "", text)));
    return new SensitivityResult(
        plan, study.settings(), outcome, influences.indexTrials(), influences.ranked(), warnings);
  }
}
