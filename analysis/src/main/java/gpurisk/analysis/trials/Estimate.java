package gpurisk.analysis.trials;

import gpurisk.engine.tally.Summary;

/**
 * A figure found by sampling. Both parts are NaN for one that was not worked out.
 *
 * @param error the half-width of its 95% interval
 */
public record Estimate(double value, double error) {
  public static final Estimate ZERO = new Estimate(0, 0);
  public static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN);

  /** Returns a share of so many independent trials. */
  public static Estimate ofShare(double share, long trials) {
    return new Estimate(share, Summary.shareError(share, (double) trials));
  }

  public static Estimate ofMean(Summary amounts) {
    return new Estimate(amounts.mean(), amounts.meanError());
  }

  /** Tells whether it is above 0 by more than sampling explains. */
  public boolean exceedsError() {
    return value > error;
  }
}
