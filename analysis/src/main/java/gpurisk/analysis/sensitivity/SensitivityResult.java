package gpurisk.analysis.sensitivity;

import gpurisk.analysis.Outcome;
import gpurisk.analysis.Result;
import gpurisk.analysis.Settings;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.Problem;
import java.util.List;
import java.util.Map;

/**
 * What drives one output.
 *
 * @param outcome the output with every input uncertain
 * @param indexTrials the trials behind the indices
 * @param inputs by total index, then by swing, the largest first
 */
public record SensitivityResult(
    Plan plan,
    Settings settings,
    Outcome outcome,
    long indexTrials,
    List<Influence> inputs,
    List<Problem> warnings)
    implements Result {

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> byPath = Figures.of();
    inputs.forEach(input -> byPath.put(input.path(), input.figures()));
    Map<String, Object> figures = Result.heading(plan, settings);
    figures.put(
        "sensitivity",
        Figures.of(
            "output", outcome.name(),
            "mean", outcome.summary().mean(),
            "sd", outcome.summary().sd(),
            "index_trials", indexTrials,
            "inputs", byPath));
    figures.put("warnings", Result.figures(warnings));
    return figures;
  }
}
