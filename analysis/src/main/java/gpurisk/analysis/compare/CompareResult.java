package gpurisk.analysis.compare;

import gpurisk.analysis.Result;
import gpurisk.analysis.Settings;
import gpurisk.models.Output;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.Problem;
import java.util.List;
import java.util.Map;

/**
 * The options, ranked by their means.
 *
 * @param plan the first option's, in name order
 * @param ranking two or more, best first
 */
public record CompareResult(
    Plan plan, Settings settings, boolean maximize, List<Standing> ranking, List<Problem> warnings)
    implements Result {

  public Standing best() {
    return ranking.getFirst();
  }

  public Output measure() {
    return best().outcome().output();
  }

  public List<Standing> others() {
    return ranking.subList(1, ranking.size());
  }

  /** Returns the other options whose means the trials can't tell from the best one's. */
  public List<Standing> withinError() {
    return others().stream().filter(Standing::withinError).toList();
  }

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> options = Figures.of();
    ranking.forEach(standing -> options.put(standing.name(), standing.figures()));
    Map<String, Object> figures = Result.heading(plan, settings);
    figures.put(
        "compare",
        Figures.of(
            "measure", measure().name(),
            "maximize", maximize,
            "best", best().name(),
            "within_error", withinError().stream().map(Standing::name).toList(),
            "options", options));
    figures.put("warnings", Result.figures(warnings));
    return figures;
  }
}
