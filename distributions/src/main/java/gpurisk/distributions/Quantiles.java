package gpurisk.distributions;

/**
 * One distribution's quantile function over columns. It is safe to share between threads, and each
 * result depends on its own argument alone. Input and output may be the same array.
 */
public interface Quantiles {
  /** Maps the first {@code count} probabilities, each in (0, 1), to values. */
  void fromProbabilities(double[] probabilities, double[] values, int count);

  /** Maps the first {@code count} normal scores to values. */
  void fromScores(double[] scores, double[] values, int count);
}
