package gpurisk.distributions;

/** Every value between two bounds is equally likely. */
public final class Uniform implements Distribution {
  private final double min;
  private final double max;

  private Uniform(double min, double max) {
    this.min = min;
    this.max = max;
  }

  public static Distribution of(double min, double max) {
    Require.range(min, max);
    return min == max ? new Constant(min) : new Uniform(min, max);
  }

  public static Distribution through(Percentile a, Percentile b) {
    PercentilePair pair = PercentilePair.of(a, b);
    double width = pair.width() / (pair.high().probability() - pair.low().probability());
    return of(
        pair.low().value() - width * pair.low().probability(),
        pair.high().value() + width * (1 - pair.high().probability()));
  }

  /** Returns {@code max - min}, rounded so that adding it to {@code min} cannot pass the max. */
  static double widthWithin(double min, double max) {
    double width = max - min;
    return min + width > max ? Math.nextDown(width) : width;
  }

  @Override
  public double quantile(double p) {
    return min + widthWithin(min, max) * p;
  }

  @Override
  public double atScore(double z) {
    double distance = (max - min) * StandardNormal.cdf(-Math.abs(z));
    return z <= 0 ? min + distance : max - distance;
  }

  @Override
  public double score(double x) {
    double inside = Math.clamp(x, min, max);
    return StandardNormal.scoreOfTails((inside - min) / (max - min), (max - inside) / (max - min));
  }

  @Override
  public Quantiles tabulate() {
    double width = widthWithin(min, max);
    return new DirectQuantiles() {
      @Override
      public void fromProbabilities(double[] probabilities, double[] values, int count) {
        for (int i = 0; i < count; i++) {
          values[i] = min + width * probabilities[i];
        }
      }
    };
  }
}
