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
 * @param curve the values tried, ascending, most on few trials; nothing is known beyond its ends
 * @param crossings ascending
 * @param everywhere whether the condition holds, if there is no crossing
 * @param unsettled the values, away from any crossing, where the trials can't tell whether it holds
 * @param refused the values within the curve that the scenario could not take
 * @param asWritten whether it holds with the path's own formula, if that is more than a constant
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
    List<Double> unsettled,
    List<Double> refused,
    Optional<Boolean> asWritten,
    List<Diagnostic> warnings)
    implements Findings {

  /** Returns the least value that was searched. */
  public double low() {
    return curve.getFirst().at();
  }

  /** Returns the greatest value that was searched. */
  public double high() {
    return curve.getLast().at();
  }

  /** Tells whether the condition holds at a value within the search. */
  public boolean holdsAt(double value) {
    return crossings.stream()
        .filter(turn -> turn.holdsAbove() ? value < turn.value() : value <= turn.value())
        .findFirst()
        .map(next -> !next.holdsAbove())
        .orElse(crossings.isEmpty() ? everywhere : crossings.getLast().holdsAbove());
  }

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
