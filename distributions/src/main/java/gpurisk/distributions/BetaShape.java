package gpurisk.distributions;

import org.apache.commons.numbers.gamma.RegularizedBeta;

/** A beta variable x on 0 to 1, whose position is logit(x) - ln(a / b). */
record BetaShape(double a, double b) implements Shape {
  /** When one shape is this many times the other, the variable is a gamma in disguise. */
  private static final double LOPSIDED = 1e6;

  /** Returns the shape of 1 - x, whose position is the negative of this one's. */
  BetaShape mirror() {
    return new BetaShape(b, a);
  }

  double value(double position) {
    return Math.abs(position) < 300
        ? a / (a + b * Math.exp(-position))
        : Math.exp(-Logs.add(0, Logs.ratio(b, a) - position));
  }

  /** Returns the normal score of a point, from its distances to the two ends in any one unit. */
  double scoreOfValue(double fromMin, double toMax) {
    if (fromMin <= 0) {
      return Double.NEGATIVE_INFINITY;
    }
    return toMax <= 0
        ? Double.POSITIVE_INFINITY
        : score(Logs.ratio(fromMin, toMax) - Logs.ratio(a, b));
  }

  @Override
  public double score(double position) {
    if (Math.min(a, b) >= LARGE) {
      double root = Math.sqrt(1 / (1 / a + 1 / b));
      double deviations = dropSlope(position) / root;
      return saddlepointScore(position, deviations, (b - a) / (a + b) / (3 * root));
    }
    if (b > LOPSIDED * (a + 1)) {
      double logOdds = position + Logs.ratio(a, b);
      double logHazard = logOdds < -40 ? logOdds : Math.log(Logs.add(0, logOdds));
      return new GammaShape(a).score(logHazard + Logs.ratio(b + 0.5 * (a - 1), a));
    }
    if (a > LOPSIDED * (b + 1)) {
      return -mirror().score(-position);
    }
    return position <= 0 ? scoreBelowMean(position) : -mirror().scoreBelowMean(-position);
  }

  private double scoreBelowMean(double position) {
    double x = value(position);
    double below = x < StandardNormal.TINY ? 0 : tail(position, x, true);
    if (below < StandardNormal.TINY) {
      return farScore(position, a, n -> lowerTerm(n, x));
    }
    return below < 0.9
        ? StandardNormal.quantile(below)
        : -StandardNormal.quantile(tail(position, x, false));
  }

  /** Gives the library the smaller of x and 1 - x, which is the one with all its digits. */
  private double tail(double position, double x, boolean lower) {
    if (x > 0.5) {
      double rest = mirror().value(-position);
      return lower ? RegularizedBeta.complement(rest, b, a) : RegularizedBeta.value(rest, b, a);
    }
    return lower ? RegularizedBeta.value(x, a, b) : RegularizedBeta.complement(x, a, b);
  }

  private double lowerTerm(int n, double x) {
    int m = n / 2;
    return (n % 2 == 0 ? m * (b - m) : -(a + m) * (a + b + m)) / (a + (n - 1)) * x / (a + n);
  }

  @Override
  public double logPeak() {
    return Shape.logGammaPeak(a) + Shape.logGammaPeak(b) - Shape.logGammaPeak(a + b);
  }

  @Override
  public double drop(double position) {
    return partOfDrop(position) + mirror().partOfDrop(-position);
  }

  /** Returns a (u - 1 - ln u), where u is x over its mean. */
  private double partOfDrop(double position) {
    double share = b / (a + b);
    double logU;
    if (Math.abs(position) < 0.1) {
      logU = -Math.log1p(share * Math.expm1(-position));
    } else if (Math.abs(position) < 300) {
      logU = -Math.log(a / (a + b) + share * Math.exp(-position));
    } else {
      logU = -Logs.add(Logs.ratio(a, a + b), Logs.ratio(b, a + b) - position);
    }
    return new GammaShape(a).drop(logU);
  }

  @Override
  public double dropSlope(double position) {
    if (position > 0) {
      return -mirror().dropSlope(-position);
    }
    double change = Math.expm1(position);
    return change / (1 / a + (1 + change) / b);
  }

  /**
   * Uses Abramowitz and Stegun's formula 26.5.22 where it holds. Elsewhere it takes a normal
   * position, held between the power laws that bound the two tails.
   */
  @Override
  public double guess(double z, double logPeak) {
    if (a >= 1 && b >= 1 && Math.abs(z) < 5) {
      double overA = 1 / (2 * a - 1);
      double overB = 1 / (2 * b - 1);
      double h = 2 / (overA + overB);
      double lambda = (z * z - 3) / 6;
      return 2
          * (z * Math.sqrt(h + lambda) / h + (overB - overA) * (lambda + 5.0 / 6 - 2 / (3 * h)));
    }
    double normal = z * Math.sqrt(1 / a + 1 / b);
    return Math.min(Math.max(normal, lowerBound(z, logPeak)), -mirror().lowerBound(-z, logPeak));
  }

  private double lowerBound(double z, double logPeak) {
    double odds = Math.clamp(a / b, 1e-300, 1e300);
    return (StandardNormal.logCdf(z) + Math.log(a) - logPeak) / a
        - (1 + 1 / odds) * Math.log1p(odds);
  }

  double quickPosition(double z) {
    return PositionTable.BETA.position(a, b, z);
  }
}
