package gpurisk.distributions;

import java.util.function.DoubleUnaryOperator;

/** The gamma distribution, whose mean is its shape times its scale. */
public final class Gamma implements Distribution {
  private final GammaShape shape;
  private final double scale;

  private Gamma(GammaShape shape, double scale) {
    this.shape = shape;
    this.scale = scale;
  }

  public static Distribution of(double shape, double scale) {
    Require.positive("shape", shape);
    Require.positive("scale", scale);
    return new Gamma(new GammaShape(shape), scale);
  }

  /** The ratio of the two values settles the shape, and then either one settles the scale. */
  public static Distribution through(Percentile a, Percentile b) {
    PercentilePair pair = PercentilePair.positive(a, b, "gamma");
    if (pair.isFlat()) {
      return pair.constant();
    }
    double lowScore = pair.low().score();
    double highScore = pair.high().score();
    double logRatio = pair.logRatio();
    DoubleUnaryOperator miss =
        logShape -> {
          if (!(Math.abs(logShape) < 200)) {
            throw pair.unreachable("gamma");
          }
          GammaShape trial = new GammaShape(Math.exp(logShape));
          return Math.log(logRatio / (trial.position(highScore) - trial.position(lowScore)));
        };
    // The logarithm's variance is about 1 / shape + 1 / (2 * shape^2).
    double variance = Math.pow(logRatio / (highScore - lowScore), 2);
    double guess = (1 + Math.sqrt(1 + 2 * variance)) / (2 * variance);
    double logShape = Roots.near(miss, Math.log(guess), 0.5, 1e-11);
    if (Double.isFinite(logShape)) {
      GammaShape shape = new GammaShape(Math.exp(logShape));
      double scale = pair.high().value() / shape.value(shape.position(highScore));
      if (scale > 0 && Double.isFinite(scale) && pair.low().value() / scale > Double.MIN_NORMAL) {
        return new Gamma(shape, scale);
      }
    }
    throw pair.unreachable("gamma");
  }

  @Override
  public double atScore(double z) {
    return scale * shape.value(shape.position(z));
  }

  @Override
  public double quickQuantile(double p) {
    return quickAtScore(NormalTable.quantile(p));
  }

  @Override
  public double quickAtScore(double z) {
    return scale * shape.value(shape.quickPosition(z));
  }

  @Override
  public double score(double x) {
    return shape.scoreOfValue(x / scale);
  }

  @Override
  public Quantiles tabulate() {
    // No beta has a second shape of 0, so the two families' keys stay apart.
    return TableCache.of(new Gamma(shape, 1), shape.a(), 0).scaled(0, scale);
  }
}
