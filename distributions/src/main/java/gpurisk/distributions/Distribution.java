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
  double quantile(double p);

  /** Returns the quantile at the probability that a standard normal is at most {@code z}. */
  double atScore(double z);

  /** Returns P(X &le; x). */
  double cdf(double x);

  /** Returns P(X &gt; x), accurate where it is tiny. */
  double survival(double x);

  /** Returns this distribution's quantiles in the form that is fastest for many draws. */
  Quantiles tabulate();
}
