package gpurisk.analysis.run;

import gpurisk.analysis.Outcome;
import gpurisk.analysis.Result;
import gpurisk.analysis.Settings;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The result of one simulation.
 *
 * @param breakdown an outcome for each category of cost; their means add up to the mean total
 */
public record RunResult(
    Plan plan,
    Settings settings,
    List<Outcome> outputs,
    List<Outcome> breakdown,
    Optional<Recommendation> checkpoint,
    List<Problem> warnings)
    implements Result {

  public Optional<Outcome> output(String name) {
    return outputs.stream().filter(outcome -> outcome.name().equals(name)).findFirst();
  }

  /** Returns the total cost, or a custom model's first output that is not a comparison. */
  public Outcome main() {
    return outputs.stream()
        .filter(outcome -> !outcome.isProbability())
        .findFirst()
        .orElse(outputs.getFirst());
  }

  public Optional<Payback> payback() {
    return plan.modelOutput("payback_month")
        .flatMap(month -> output(month.name()))
        .map(month -> Payback.of(month.summary(), plan.months().horizon()));
  }

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> figures = Result.heading(plan, settings);
    Map<String, Object> byName = Figures.of();
    outputs.forEach(outcome -> byName.put(outcome.name(), outcome.figures(settings.percentiles())));
    figures.put("outputs", byName);
    payback().ifPresent(payback -> figures.put("payback", payback.figures()));
    checkpoint.ifPresent(advice -> figures.put("checkpoint", advice.figures()));
    Map<String, Object> byCategory = Figures.of();
    breakdown.forEach(outcome -> byCategory.put(outcome.name(), outcome.briefFigures()));
    figures.put("breakdown", byCategory);
    figures.put("warnings", Result.figures(warnings));
    return figures;
  }
}
