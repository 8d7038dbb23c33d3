package gpurisk.distributions;

import java.util.function.LongPredicate;

/** A distribution of whole numbers from 0, whose quantiles are found by search from a guess. */
abstract sealed class Counts implements Distribution permits Bernoulli, Binomial, Poisson {
  /** Doubles stop telling whole numbers apart here. */
  private static final long LAST_EXACT = 1L << 53;

  /** Returns the largest possible count, which may be infinite. */
  abstract double most();

  /** Returns the score of a whole number from 0 up to, but not including, {@link #most}. */
  abstract double scoreOfCount(double count);

  /** Returns a value near the quantile at a finite score. */
  abstract double guess(double z);

  /** Tells whether the quantile at a score is at most a count, to the error of a table. */
  boolean quicklyReaches(double count, double z) {
    return scoreOfCount(count) >= z;
  }

  @Override
  public final double atScore(double z) {
    return search(z, count -> scoreOfCount((double) count) >= z);
  }

  @Override
  public final double quickAtScore(double z) {
    return search(z, count -> quicklyReaches((double) count, z));
  }

  private double search(double z, LongPredicate reaches) {
    if (Double.isInfinite(z)) {
      return z < 0 ? 0 : most();
    }
    double guess = Math.clamp(Math.rint(guess(z)), 0, most());
    if (guess >= 0x1p53) {
      return guess;
    }
    long last = Math.min((long) most(), LAST_EXACT);
    long start = Math.min((long) guess, last - 1);
    return (double) Roots.first(reaches, start, 0, last);
  }

  @Override
  public final double score(double x) {
    if (x < 0) {
      return Double.NEGATIVE_INFINITY;
    }
    return x >= most() ? Double.POSITIVE_INFINITY : scoreOfCount(Math.floor(x));
  }

  @Override
  public final Quantiles tabulate() {
    return StepTable.ofCounts(this);
  }
}
