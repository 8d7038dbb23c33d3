package gpurisk.analysis.trials;

/**
 * A figure found by sampling. Both parts are NaN for one that was not worked out.
 *
 * @param error the half-width of its 95% interval
 */
public record Estimate(double value, double error) {
  public static final Estimate ZERO = new Estimate(0, 0);
  public static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN);
}
