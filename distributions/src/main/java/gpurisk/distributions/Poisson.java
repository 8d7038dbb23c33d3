package gpurisk.distributions;

/** The number of independent events in a period. */
public final class Poisson extends Counts {
  /** Up to this mean, adding up the probabilities from 0 is quicker than a search. */
  private static final double SMALL_MEAN = 60;

  private final double mean;

  private Poisson(double mean) {
    this.mean = mean;
  }

  public static Distribution of(double mean) {
    Require.notNegative("mean", mean);
    return mean == 0 ? new Constant(0) : new Poisson(mean);
  }

  @Override
  public double quantile(double p) {
    // Near 1, the sum's rounding would be a noticeable part of the tail that is left.
    if (mean > SMALL_MEAN || p > 0.9999) {
      return super.quantile(p);
    }
    double term = Math.exp(-mean);
    double sum = term;
    int count = 0;
    while (sum < p) {
      count++;
      term *= mean / count;
      sum += term;
    }
    return count;
  }

  @Override
  public double quickQuantile(double p) {
    return mean > SMALL_MEAN ? quickAtScore(NormalTable.quantile(p)) : quantile(p);
  }

  @Override
  boolean quicklyReaches(double count, double z) {
    GammaShape wait = new GammaShape(count + 1);
    return PositionTable.holds(wait.a())
        ? wait.value(wait.quickPosition(-z)) >= mean
        : super.quicklyReaches(count, z);
  }

  @Override
  double most() {
    return Double.POSITIVE_INFINITY;
  }

  /** At most k events happen when the wait for the (k + 1)th is longer than the period. */
  @Override
  double scoreOfCount(double count) {
    return -new GammaShape(count + 1).scoreOfValue(mean);
  }

  /** Uses the Cornish-Fisher expansion. */
  @Override
  double guess(double z) {
    return mean + Math.sqrt(mean) * z + (z * z - 1) / 6;
  }
}
