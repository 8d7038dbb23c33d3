package gpurisk.distributions;

/** A power-law tail: the chance of exceeding x is (scale / x)^shape, from x = scale on. */
public final class Pareto implements Distribution {
  private final double shape;
  private final double scale;

  private Pareto(double shape, double scale) {
    this.shape = shape;
    this.scale = scale;
  }

  public static Distribution of(double shape, double scale) {
    Require.positive("shape", shape);
    Require.positive("scale", scale);
    return new Pareto(shape, scale);
  }

  @Override
  public double quantile(double p) {
    return scale * Math.exp(-Math.log1p(-p) / shape);
  }

  @Override
  public double atScore(double z) {
    return scale * Math.exp(-StandardNormal.logCdf(-z) / shape);
  }

  @Override
  public double score(double x) {
    return x <= scale
        ? Double.NEGATIVE_INFINITY
        : -StandardNormal.quantileOfLog(-shape * Logs.ratio(x, scale));
  }
}
