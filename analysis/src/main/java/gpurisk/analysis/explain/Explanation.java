package gpurisk.analysis.explain;

import gpurisk.analysis.Findings;
import gpurisk.analysis.InputFacts;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What the trials that meet a test have in common.
 *
 * @param where the test, as a formula
 * @param share of the trials that meet it
 * @param inputs those that set the trials apart most come first
 * @param rule absent if no trial or every trial meets the test, or no bound on an input tells which
 * @param grid the chance of meeting the test across the one or two inputs that tell most
 * @param typicalTrial the number, from 1, of a trial near the middle of those that meet it
 */
public record Explanation(
    ScenarioFacts scenario,
    RunSettings settings,
    TrialTest.Kind kind,
    String where,
    Estimate share,
    List<Contrast> inputs,
    Optional<Rule> rule,
    Optional<ChanceGrid> grid,
    OptionalLong typicalTrial,
    List<Diagnostic> warnings)
    implements Findings {
  Explanation with(List<Diagnostic> others) {
    return new Explanation(
        scenario, settings, kind, where, share, inputs, rule, grid, typicalTrial, others);
  }

  /** Three percentiles, which are not numbers where there are no trials. */
  public record Spread(double p10, double p50, double p90) {
    static Spread of(double[] sorted) {
      return new Spread(at(sorted, 10), at(sorted, 50), at(sorted, 90));
    }

    private static double at(double[] sorted, int percent) {
      return sorted.length == 0
          ? Double.NaN
          : sorted[Math.ceilDiv(percent * sorted.length, 100) - 1];
    }
  }

  /**
   * An input in the trials that meet the test, and in all. A monthly one is its mean over the
   * months.
   *
   * @param distance the largest gap between the two cumulative distributions, from 0 to 1
   */
  public record Contrast(InputFacts input, Spread chosen, Spread all, double distance) {}

  /** That an input is under a value, or else at least that. */
  public record Bound(InputFacts input, boolean under, double value) {}

  /**
   * A few bounds that together describe the trials. Its figures come from fresh trials.
   *
   * @param coverage the share of the trials that meet the test which are within the bounds
   * @param density the share of the trials within the bounds that meet the test
   */
  public record Rule(List<Bound> bounds, Estimate coverage, Estimate density) {}
}
