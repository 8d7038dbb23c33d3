package gpurisk.distributions;

import java.util.function.DoubleUnaryOperator;

/** The beta distribution, stretched over a range. */
public final class Beta implements Distribution {
  private final BetaShape shape;
  private final double min;
  private final double max;

  private Beta(BetaShape shape, double min, double max) {
    this.shape = shape;
    this.min = min;
    this.max = max;
  }

  public static Distribution of(double alpha, double beta, double min, double max) {
    Require.positive("alpha", alpha);
    Require.positive("beta", beta);
    Require.finite("alpha + beta", alpha + beta);
    Require.range(min, max);
    return min == max ? new Constant(min) : new Beta(new BetaShape(alpha, beta), min, max);
  }

  public static Distribution through(Percentile a, Percentile b, double min, double max) {
    Require.range(min, max);
    PercentilePair pair = PercentilePair.of(a, b);
    if (pair.isFlat() && a.value() >= min && a.value() <= max) {
      return pair.constant();
    }
    pair.low().requireInside(min, max);
    pair.high().requireInside(min, max);
    return new Beta(new Fit(pair, min, max).solve(), min, max);
  }

  @Override
  public double atScore(double z) {
    return atPosition(shape.position(z));
  }

  @Override
  public double quickQuantile(double p) {
    return quickAtScore(NormalTable.quantile(p));
  }

  @Override
  public double quickAtScore(double z) {
    return atPosition(shape.quickPosition(z));
  }

  private double atPosition(double position) {
    double share = shape.value(position);
    return share <= 0.5
        ? min + (max - min) * share
        : max - (max - min) * shape.mirror().value(-position);
  }

  @Override
  public double score(double x) {
    return shape.scoreOfValue(x - min, max - x);
  }

  @Override
  public Quantiles tabulate() {
    return TableCache.of(new Beta(shape, 0, 1), shape.a(), shape.b())
        .scaled(min, Uniform.widthWithin(min, max));
  }

  /**
   * Two nested searches, each of a monotone function. The inner one moves the centre, ln(a / b),
   * until the two values' scores have the right sum. The outer one moves the precision, 1 / (1 / a
   * + 1 / b), until they have the right difference.
   */
  private static final class Fit implements DoubleUnaryOperator {
    private final PercentilePair pair;
    private final double lowLogit;
    private final double highLogit;
    private final double lowScore;
    private final double highScore;
    private double centre;

    Fit(PercentilePair pair, double min, double max) {
      this.pair = pair;
      this.lowLogit = Logs.ratio(pair.low().value() - min, max - pair.low().value());
      this.highLogit = Logs.ratio(pair.high().value() - min, max - pair.high().value());
      this.lowScore = pair.low().score();
      this.highScore = pair.high().score();
    }

    BetaShape solve() {
      double sd = (highLogit - lowLogit) / (highScore - lowScore);
      centre = (lowLogit + highLogit - Math.min(sd, 2) * (lowScore + highScore)) / 2;
      double precision =
          Math.exp(Roots.near(this, Math.log(1 / sd + 1 / (sd * sd)) - 0.3, 0.5, 1e-10));
      BetaShape shape = centred(precision);
      if (Math.abs(shape.score(lowLogit - centre) - lowScore) > 1e-5
          || Math.abs(shape.score(highLogit - centre) - highScore) > 1e-5) {
        throw pair.unreachable("beta");
      }
      return shape;
    }

    @Override
    public double applyAsDouble(double logPrecision) {
      BetaShape shape = centred(Math.exp(logPrecision));
      double gap = shape.score(highLogit - centre) - shape.score(lowLogit - centre);
      return Math.log(Math.max(gap, 0) / (highScore - lowScore));
    }

    private BetaShape centred(double precision) {
      double root = Math.sqrt(precision);
      DoubleUnaryOperator miss =
          at -> {
            BetaShape shape = shape(precision, at);
            return lowScore + highScore - shape.score(lowLogit - at) - shape.score(highLogit - at);
          };
      centre = Roots.near(miss, centre, 2 * root, 1e-11 / (1 + root));
      return shape(precision, centre);
    }

    private BetaShape shape(double precision, double at) {
      double odds = Math.exp(at);
      double a = precision * (1 + odds);
      double b = precision * (1 + 1 / odds);
      if (!(precision > 1e-100 && Double.isFinite(a + b))) {
        throw pair.unreachable("beta");
      }
      return new BetaShape(a, b);
    }
  }
}
