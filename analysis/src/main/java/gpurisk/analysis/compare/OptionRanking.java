package gpurisk.analysis.compare;

import gpurisk.analysis.Findings;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.Map;

/**
 * The options, ranked by their means.
 *
 * @param compiled the first option's, in name order
 * @param ranking two or more, best first
 */
public record OptionRanking(
    CompiledScenario compiled,
    RunSettings settings,
    boolean maximize,
    List<Standing> ranking,
    List<Diagnostic> warnings)
    implements Findings {

  public Standing best() {
    return ranking.getFirst();
  }

  public CompiledOutput measure() {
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
    Map<String, Object> figures = Findings.heading(compiled, settings);
    figures.put(
        "compare",
        Figures.of(
            "measure", measure().name(),
            "maximize", maximize,
            "best", best().name(),
            "within_error", withinError().stream().map(Standing::name).toList(),
            "options", options));
    figures.put("warnings", Findings.figures(warnings));
    return figures;
  }
}
