package gpurisk.distributions;

/**
 * A probability distribution on the real line. Instances are immutable and cheap to make, because
 * one whose arguments are uncertain is made again for every trial.
 *
 * <p>A value can be asked for by its probability or by its normal score. The score keeps its digits
 * in both tails, where a probability near 1 has none left, and it is what a Gaussian copula gives.
 */
public interface Distribution {
  /** Returns the smallest value whose cumulative probability is at least {@code p}, in (0, 1). */
  default double quantile(double p) {
    return atScore(StandardNormal.quantile(p));
  }

  /**
   * Returns the quantile at the probability that a standard normal is at most {@code z}. An
   * infinite score gives that end of the support.
   */
  double atScore(double z);

  /**
   * Returns the normal score of P(X &le; x), which stays finite in tails whose probability is too
   * small for a double.
   */
  double score(double x);

  /** Returns P(X &le; x). */
  default double cdf(double x) {
    return StandardNormal.cdf(score(x));
  }

  /** Returns P(X &gt; x), accurate where it is tiny. */
  default double survival(double x) {
    return StandardNormal.cdf(-score(x));
  }

  /**
   * Returns this distribution's quantiles in the form that is fastest for many draws. Their error
   * is under 1e-8 of the P10 to P90 range plus the distance from the median.
   */
  default Quantiles tabulate() {
    return ScoreTable.of(this);
  }

  /**
   * Returns {@link #quantile} in the way that is fastest for a single draw, with up to ten times
   * the error of {@link #tabulate}.
   */
  default double quickQuantile(double p) {
    return quantile(p);
  }

  /** Likewise for {@link #atScore}. */
  default double quickAtScore(double z) {
    return atScore(z);
  }
}
