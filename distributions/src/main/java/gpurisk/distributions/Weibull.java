package gpurisk.distributions;

/** A lifetime whose cumulative hazard is (x / scale)^shape. */
public final class Weibull implements Distribution {
  private final double shape;
  private final double scale;

  private Weibull(double shape, double scale) {
    this.shape = shape;
    this.scale = scale;
  }

  public static Distribution of(double shape, double scale) {
    Require.positive("shape", shape);
    Require.positive("scale", scale);
    return new Weibull(shape, scale);
  }

  public static Distribution through(Percentile a, Percentile b) {
    PercentilePair pair = PercentilePair.positive(a, b, "Weibull");
    if (pair.isFlat()) {
      return pair.constant();
    }
    double lowHazard = -Math.log1p(-pair.low().probability());
    double highHazard = -Math.log1p(-pair.high().probability());
    double shape = Logs.ratio(highHazard, lowHazard) / pair.logRatio();
    double scale = pair.high().value() / Math.pow(highHazard, 1 / shape);
    if (!(shape > 0 && scale > 0 && Double.isFinite(scale))) {
      throw pair.unreachable("Weibull");
    }
    return new Weibull(shape, scale);
  }

  @Override
  public double quantile(double p) {
    return atHazard(-Math.log1p(-p));
  }

  @Override
  public double atScore(double z) {
    // So far down, the hazard equals the probability, and both would underflow.
    return z < -30
        ? scale * Math.exp(StandardNormal.logCdf(z) / shape)
        : atHazard(-StandardNormal.logCdf(-z));
  }

  private double atHazard(double hazard) {
    return scale * (shape == 1 ? hazard : Math.exp(Math.log(hazard) / shape));
  }

  @Override
  public double score(double x) {
    double logHazard = shape * Logs.ratio(Math.max(x, 0), scale);
    return logHazard < -40
        ? StandardNormal.quantileOfLog(logHazard)
        : -StandardNormal.quantileOfLog(-Math.exp(logHazard));
  }
}
