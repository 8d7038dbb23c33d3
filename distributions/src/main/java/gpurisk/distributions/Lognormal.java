package gpurisk.distributions;

/** A value whose logarithm is normal. */
public final class Lognormal implements Distribution {
  private final double mu;
  private final double sigma;

  private Lognormal(double mu, double sigma) {
    this.mu = mu;
    this.sigma = sigma;
  }

  /** Takes the mean and standard deviation of the value itself. */
  public static Distribution ofMoments(double mean, double sd) {
    Require.positive("mean", mean);
    Require.notNegative("sd", sd);
    double variation = sd / mean;
    double variance =
        variation < 1e100 ? Math.log1p(variation * variation) : 2 * Logs.ratio(sd, mean);
    return variance == 0
        ? new Constant(mean)
        : new Lognormal(Math.log(mean) - variance / 2, Math.sqrt(variance));
  }

  /** Takes the mean and standard deviation of the value's natural logarithm. */
  public static Distribution ofLog(double mu, double sigma) {
    Require.finite("mu", mu);
    Require.notNegative("sigma", sigma);
    if (Math.abs(mu) > 709) {
      throw Require.refusal(
          "mu",
          mu,
          "from -709 to 709, because it is the mean of the value's logarithm: for the value's own"
              + " mean, use mean= and sd=");
    }
    return sigma == 0 ? new Constant(Math.exp(mu)) : new Lognormal(mu, sigma);
  }

  public static Distribution through(Percentile a, Percentile b) {
    PercentilePair pair = PercentilePair.positive(a, b, "lognormal");
    if (pair.isFlat()) {
      return pair.constant();
    }
    double lowScore = pair.low().score();
    double sigma = pair.logRatio() / (pair.high().score() - lowScore);
    if (!Double.isFinite(sigma)) {
      throw pair.unreachable("lognormal");
    }
    return new Lognormal(Math.log(pair.low().value()) - sigma * lowScore, sigma);
  }

  public double mu() {
    return mu;
  }

  public double sigma() {
    return sigma;
  }

  @Override
  public double atScore(double z) {
    return Math.exp(mu + sigma * z);
  }

  @Override
  public double score(double x) {
    return (Math.log(Math.max(x, 0)) - mu) / sigma;
  }
}
