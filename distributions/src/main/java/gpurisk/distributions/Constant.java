package gpurisk.distributions;

import java.util.Arrays;

/**
 * A value that is certain. Every family's factory returns one when its arguments leave no doubt.
 */
public final class Constant implements Distribution, Quantiles {
  private final double value;

  Constant(double value) {
    this.value = value;
  }

  public static Distribution of(double value) {
    Require.finite("the value", value);
    return new Constant(value);
  }

  public double value() {
    return value;
  }

  @Override
  public double quantile(double p) {
    return value;
  }

  @Override
  public double atScore(double z) {
    return value;
  }

  @Override
  public double score(double x) {
    return x < value ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
  }

  @Override
  public Quantiles tabulate() {
    return this;
  }

  @Override
  public void fromProbabilities(double[] probabilities, double[] values, int count) {
    Arrays.fill(values, 0, count, value);
  }

  @Override
  public void fromScores(double[] scores, double[] values, int count) {
    Arrays.fill(values, 0, count, value);
  }
}
