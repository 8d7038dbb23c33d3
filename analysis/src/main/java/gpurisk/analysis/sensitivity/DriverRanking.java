package gpurisk.analysis.sensitivity;

import gpurisk.analysis.Findings;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.Map;

/**
 * What drives one output.
 *
 * @param outcome the output with every input uncertain
 * @param indexTrials the trials behind the indices
 * @param inputs by total index, then by swing, the largest first
 */
public record DriverRanking(
    CompiledScenario compiled,
    RunSettings settings,
    OutputSummary outcome,
    long indexTrials,
    List<Influence> inputs,
    List<Diagnostic> warnings)
    implements Findings {

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> byPath = Figures.of();
    inputs.forEach(input -> byPath.put(input.path(), input.figures()));
    Map<String, Object> figures = Findings.heading(compiled, settings);
    figures.put(
        "sensitivity",
        Figures.of(
            "output", outcome.name(),
            "mean", outcome.summary().mean(),
            "sd", outcome.summary().sd(),
            "index_trials", indexTrials,
            "inputs", byPath));
    figures.put("warnings", Findings.figures(warnings));
    return figures;
  }
}
