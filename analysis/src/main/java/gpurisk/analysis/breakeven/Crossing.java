package gpurisk.analysis.breakeven;

import java.util.OptionalDouble;

/**
 * A value at which the condition turns true. It holds at the value itself.
 *
 * @param error the half-width of the value's 95% interval, or NaN if the figure has none
 * @param holdsAbove whether it holds just above the value, and not just below
 * @param excluded a round value at which it fails, if it holds all but at that value
 */
public record Crossing(double value, double error, boolean holdsAbove, OptionalDouble excluded) {
  /** Tells whether its own error, which is on so many trials, accounts for doubt at a point. */
  boolean explains(ProbedPoint point, long trials) {
    return Math.abs(point.at() - value) <= 2 * error * Math.sqrt((double) trials / point.trials());
  }

  public String side() {
    return holdsAbove ? "above" : "below";
  }
}
