package gpurisk.distributions;

/** The bell curve. */
public final class Normal implements Distribution, Quantiles {
  private final double mean;
  private final double sd;

  private Normal(double mean, double sd) {
    this.mean = mean;
    this.sd = sd;
  }

  public static Distribution of(double mean, double sd) {
    Require.finite("mean", mean);
    Require.notNegative("sd", sd);
    return sd == 0 ? new Constant(mean) : new Normal(mean, sd);
  }

  public static Distribution through(Percentile a, Percentile b) {
    PercentilePair pair = PercentilePair.of(a, b);
    double lowScore = pair.low().score();
    double sd = pair.width() / (pair.high().score() - lowScore);
    return of(pair.low().value() - sd * lowScore, sd);
  }

  @Override
  public double atScore(double z) {
    return mean + sd * z;
  }

  @Override
  public double score(double x) {
    return (x - mean) / sd;
  }

  @Override
  public Quantiles tabulate() {
    return this;
  }

  @Override
  public void fromProbabilities(double[] probabilities, double[] values, int count) {
    StandardNormal.quantiles(probabilities, values, count);
    fromScores(values, values, count);
  }

  @Override
  public void fromScores(double[] scores, double[] values, int count) {
    for (int i = 0; i < count; i++) {
      values[i] = mean + sd * scores[i];
    }
  }
}
