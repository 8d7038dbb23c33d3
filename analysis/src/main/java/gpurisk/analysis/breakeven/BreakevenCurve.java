package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.Unit;
import gpurisk.problems.Diagnostic;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where a condition turns as one path varies.
 *
 * @param tested the unit of the number that the condition tests
 * @param curve the values tried, ascending, on few trials
 * @param crossings ascending
 * @param everywhere whether the condition holds, if there is no crossing
 */
public record BreakevenCurve(
    ScenarioFacts scenario,
    RunSettings settings,
    VariedInput varied,
    Condition condition,
    Unit tested,
    List<ProbedPoint> curve,
    List<Crossing> crossings,
    boolean everywhere,
    List<Diagnostic> warnings)
    implements Findings {

  /** Says where the condition holds: above or below the nearest crossing, everywhere or nowhere. */
  public String side() {
    return nearest().map(Crossing::side).orElse(everywhere ? "everywhere" : "nowhere");
  }

  /** Returns the crossing that is nearest to the scenario's own value. */
  public Optional<Crossing> nearest() {
    return crossings.stream()
        .min(Comparator.comparingDouble(c -> Math.abs(c.value() - varied.anchor())));
  }
}
