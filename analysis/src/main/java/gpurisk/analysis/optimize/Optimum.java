package gpurisk.analysis.optimize;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.Unit;
import gpurisk.problems.Diagnostic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a search found.
 *
 * @param units what each axis measures
 * @param best on the search's draws; the nearest to feasible, if none is
 * @param confirmed the same values on fresh draws
 * @param asWritten the scenario with nothing varied, on those fresh draws, unless it can't be run
 *     so
 * @param evaluations how many different candidates were tried
 * @param refused those of them that the scenario could not take
 * @param exhaustive whether every possible candidate was run on all the trials
 */
public record Optimum(
    ScenarioFacts scenario,
    RunSettings settings,
    SearchSpace space,
    List<Unit> units,
    Goal goal,
    Candidate best,
    Candidate confirmed,
    Optional<Candidate> asWritten,
    List<AxisProfile> profiles,
    List<Candidate> frontier,
    int evaluations,
    List<Candidate> refused,
    boolean exhaustive,
    List<Diagnostic> warnings)
    implements Findings {
  public boolean isFeasible() {
    return goal.isFeasible(best);
  }

  public Map<String, Object> values() {
    return space.values(best.point());
  }

  /** Returns the best values as they would be typed, by path. */
  public Map<String, String> formulas() {
    Map<String, String> formulas = new LinkedHashMap<>();
    for (int axis = 0; axis < space.axes().size(); axis++) {
      formulas.put(
          space.axes().get(axis).path(),
          space.axes().get(axis).formulas().get(best.point().get(axis)));
    }
    return formulas;
  }

  /** Returns, by path, the lowest and the highest value that is nearly as good. */
  public Map<String, List<Double>> nearBest() {
    Map<String, List<Double>> near = new LinkedHashMap<>();
    for (int axis = 0; axis < profiles.size(); axis++) {
      if (!profiles.get(axis).nearBest().isEmpty()) {
        near.put(space.axes().get(axis).path(), profiles.get(axis).nearBest());
      }
    }
    return near;
  }
}
