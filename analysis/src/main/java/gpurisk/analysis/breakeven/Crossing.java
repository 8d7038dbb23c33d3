package gpurisk.analysis.breakeven;

/**
 * A value at which the condition turns true. It holds at the value itself.
 *
 * @param error the half-width of the value's 95% interval, or NaN if the figure has none
 * @param holdsAbove whether it holds just above the value, and not just below
 */
public record Crossing(double value, double error, boolean holdsAbove) {
  public String side() {
    return holdsAbove ? "above" : "below";
  }
}
