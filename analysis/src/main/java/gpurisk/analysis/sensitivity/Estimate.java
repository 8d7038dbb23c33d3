package gpurisk.analysis.sensitivity;

/**
 * A figure found by sampling. Both parts are NaN for one that was not worked out.
 *
 * @param error the half-width of its 95% interval
 */
public record Estimate(double value, double error) {
  static final Estimate ZERO = new Estimate(0, 0);
  static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN);
}
