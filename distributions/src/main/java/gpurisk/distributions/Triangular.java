package gpurisk.distributions;

/** A density that rises in a straight line to the mode and falls in another. */
public final class Triangular implements Distribution {
  private final double min;
  private final double max;

  /** The probabilities below and above the mode, which are also its shares of the range. */
  private final double rising;

  private final double falling;

  private Triangular(double min, double mode, double max) {
    this.min = min;
    this.max = max;
    this.rising = (mode - min) / (max - min);
    this.falling = (max - mode) / (max - min);
  }

  public static Distribution of(double min, double mode, double max) {
    Require.range(min, mode, max);
    return min == max ? new Constant(min) : new Triangular(min, mode, max);
  }

  public static Distribution through(Percentile a, double mode, Percentile b) {
    return ModeFit.through(PercentilePair.of(a, b), mode, Triangular::of);
  }

  @Override
  public double quantile(double p) {
    return split(p, 1 - p);
  }

  @Override
  public double atScore(double z) {
    double tail = StandardNormal.cdf(-Math.abs(z));
    return z <= 0 ? split(tail, 1 - tail) : split(1 - tail, tail);
  }

  private double split(double below, double above) {
    return below <= above
        ? min + (max - min) * distance(below, above, rising, falling)
        : max - (max - min) * distance(above, below, falling, rising);
  }

  /** Returns the share of the range, from one end, that holds the probability {@code tail}. */
  private static double distance(double tail, double rest, double near, double far) {
    return tail <= near
        ? Math.sqrt(tail * near)
        : (near + far * tail) / (1 + Math.sqrt(rest * far));
  }

  @Override
  public double score(double x) {
    if (x <= min || x >= max) {
      return x <= min ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    return StandardNormal.scoreOfTails(
        tail((x - min) / (max - min), rising, falling),
        tail((max - x) / (max - min), falling, rising));
  }

  /** Inverts {@link #distance}. */
  private static double tail(double distance, double near, double far) {
    double past = distance - near;
    return past <= 0 ? distance * (distance / near) : near + past * (2 - past / far);
  }

  @Override
  public Quantiles tabulate() {
    double width = Uniform.widthWithin(min, max);
    return new DirectQuantiles() {
      @Override
      public void fromProbabilities(double[] probabilities, double[] values, int count) {
        for (int i = 0; i < count; i++) {
          // Each side is held at the mode while the other applies, so the loop needs no branch.
          double p = probabilities[i];
          double up = Math.sqrt(Math.min(p, rising) * rising);
          double down = Math.sqrt(Math.min(1 - p, falling) * falling);
          values[i] = min + width * Math.min(up + (falling - down), 1);
        }
      }
    };
  }
}
