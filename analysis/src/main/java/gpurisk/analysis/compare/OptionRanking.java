package gpurisk.analysis.compare;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.OutputSpec;
import gpurisk.problems.Diagnostic;
import java.util.List;

/**
 * The options, ranked by their means.
 *
 * @param scenario the first option's, in name order
 * @param ranking two or more, best first
 */
public record OptionRanking(
    ScenarioFacts scenario,
    RunSettings settings,
    boolean maximize,
    List<Standing> ranking,
    List<Diagnostic> warnings)
    implements Findings {

  public Standing best() {
    return ranking.getFirst();
  }

  public OutputSpec measure() {
    return best().outcome().output();
  }

  public List<Standing> others() {
    return ranking.subList(1, ranking.size());
  }

  /** Returns the other options whose means the trials can't tell from the best one's. */
  public List<Standing> withinError() {
    return others().stream().filter(Standing::withinError).toList();
  }
}
