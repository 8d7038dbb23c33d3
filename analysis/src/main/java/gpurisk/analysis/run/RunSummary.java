package gpurisk.analysis.run;

import gpurisk.analysis.Findings;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.PaybackCurve;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The result of one simulation.
 *
 * @param breakdown an outcome for each category of cost; their means add up to the mean total
 */
public record RunSummary(
    CompiledScenario compiled,
    RunSettings settings,
    List<OutputSummary> outputs,
    List<OutputSummary> breakdown,
    Optional<Recommendation> checkpoint,
    List<Diagnostic> warnings)
    implements Findings {

  public Optional<OutputSummary> output(String name) {
    return outputs.stream().filter(outcome -> outcome.name().equals(name)).findFirst();
  }

  /** Returns the total cost, or a custom model's first output that is not a comparison. */
  public OutputSummary main() {
    return outputs.stream()
        .filter(outcome -> !outcome.isProbability())
        .findFirst()
        .orElse(outputs.getFirst());
  }

  public Optional<PaybackCurve> payback() {
    return compiled
        .modelOutput("payback_month")
        .flatMap(month -> output(month.name()))
        .map(month -> PaybackCurve.of(month.summary(), compiled.months().horizon()));
  }

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> figures = Findings.heading(compiled, settings);
    Map<String, Object> byName = Figures.of();
    outputs.forEach(outcome -> byName.put(outcome.name(), outcome.figures(settings.percentiles())));
    figures.put("outputs", byName);
    payback().ifPresent(payback -> figures.put("payback", payback.figures()));
    checkpoint.ifPresent(advice -> figures.put("checkpoint", advice.figures()));
    Map<String, Object> byCategory = Figures.of();
    breakdown.forEach(outcome -> byCategory.put(outcome.name(), outcome.briefFigures()));
    figures.put("breakdown", byCategory);
    figures.put("warnings", Findings.figures(warnings));
    return figures;
  }
}
