package gpurisk.distributions;

import org.apache.commons.numbers.gamma.RegularizedGamma;

/** A gamma variable x of shape {@code a} and scale 1, whose position is ln(x / a). */
record GammaShape(double a) implements Shape {
  double value(double position) {
    return Math.abs(position) < 700 ? a * Math.exp(position) : Math.exp(position + Math.log(a));
  }

  /** Returns the normal score of any x. */
  double scoreOfValue(double x) {
    if (x <= 0) {
      return Double.NEGATIVE_INFINITY;
    }
    return x == Double.POSITIVE_INFINITY ? x : score(Logs.ratio(x, a));
  }

  @Override
  public double score(double position) {
    if (a >= LARGE) {
      double root = Math.sqrt(a);
      return saddlepointScore(position, root * Math.expm1(position), 1 / (3 * root));
    }
    double x = value(position);
    if (x == Double.POSITIVE_INFINITY) {
      return x;
    }
    if (position < 0) {
      double below = x < StandardNormal.TINY ? 0 : RegularizedGamma.P.value(a, x);
      if (below < StandardNormal.TINY) {
        return farScore(position, a, n -> lowerTerm(n, x));
      }
      if (below < 0.9) {
        return StandardNormal.quantile(below);
      }
    }
    double above = RegularizedGamma.Q.value(a, x);
    return above < StandardNormal.TINY && x > 1
        ? -farScore(position, x, n -> (n % 2 == 0 ? 0.5 * n : 0.5 * (n + 1) - a) / x)
        : -StandardNormal.quantile(above);
  }

  private double lowerTerm(int n, double x) {
    int m = n / 2;
    return (n % 2 == 0 ? m : -(a + m)) / (a + (n - 1)) * x / (a + n);
  }

  @Override
  public double logPeak() {
    return Shape.logGammaPeak(a);
  }

  @Override
  public double drop(double position) {
    return position < 700 ? a * Logs.expBeyondLinear(position) : value(position);
  }

  @Override
  public double dropSlope(double position) {
    return value(position) - a;
  }

  /** Uses Wilson and Hilferty's cube root, and the power law that bounds the lower tail. */
  @Override
  public double guess(double z, double logPeak) {
    double excess = z / (3 * Math.sqrt(a)) - 1 / (9 * a);
    if (excess > -0.4) {
      return 3 * Math.log1p(excess);
    }
    double bound = (StandardNormal.logCdf(z) + Math.log(a) - logPeak) / a - 1;
    return excess > -1 ? Math.max(bound, 3 * Math.log1p(excess)) : bound;
  }

  double quickPosition(double z) {
    return PositionTable.GAMMA.position(a, 1, z);
  }
}
