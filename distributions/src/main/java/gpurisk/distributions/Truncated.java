package gpurisk.distributions;

/**
 * A distribution given that its value is between two inclusive bounds. The bounds are held as the
 * normal scores that they have in the base distribution, so they may lie in any tail.
 */
public final class Truncated implements Distribution {
  private final Distribution base;
  private final double min;
  private final double max;

  /** The base's scores of P(X &lt; min) and P(X &le; max). */
  private final double from;

  private final double to;

  /** -1 when the scores are mostly positive, where upper tails have the digits; otherwise 1. */
  private final double side;

  /** The base's tail on that side, at each bound. Either may have underflowed. */
  private final double tailFrom;

  private final double tailTo;

  private Truncated(Distribution base, double min, double max, double from, double to) {
    this.base = base;
    this.min = min;
    this.max = max;
    this.from = from;
    this.to = to;
    this.side = from > -to ? -1 : 1;
    this.tailFrom = StandardNormal.cdf(side * from);
    this.tailTo = StandardNormal.cdf(side * to);
  }

  /** Takes an infinite {@code min} or {@code max} for no bound on that side. */
  public static Distribution of(Distribution base, double min, double max) {
    Require.bounds(min, max);
    Part part = between(base, min, max);
    if (part.isEmpty()) {
      throw nothingBetween(base, min, max);
    }
    return part.distribution();
  }

  private static InvalidParameter nothingBetween(Distribution base, double min, double max) {
    String lower = "min (" + Require.show(min) + ")";
    String upper = "max (" + Require.show(max) + ")";
    String place =
        Double.isInfinite(max)
            ? "at or above " + lower
            : Double.isInfinite(min) ? "at or below " + upper : "from " + lower + " to " + upper;
    return new InvalidParameter(
        "the distribution has no probability "
            + place
            + ", but the bounds must leave some: its values run from "
            + Require.show(base.atScore(Double.NEGATIVE_INFINITY))
            + " to "
            + Require.show(base.atScore(Double.POSITIVE_INFINITY)));
  }

  /** A distribution with the logarithm of its weight in a larger one. */
  record Part(Distribution distribution, double logWeight) {
    static final Part NONE = new Part(new Constant(Double.NaN), Double.NEGATIVE_INFINITY);

    boolean isEmpty() {
      return logWeight == Double.NEGATIVE_INFINITY;
    }
  }

  /** Returns the conditional distribution, weighted by the probability of the condition. */
  static Part between(Distribution base, double min, double max) {
    if (base instanceof Constant constant) {
      return constant.value() >= min && constant.value() <= max ? new Part(base, 0) : Part.NONE;
    }
    if (base instanceof Choice choice) {
      return choice.between(min, max);
    }
    if (base instanceof Mixture mixture) {
      return mixture.between(min, max);
    }
    if (base instanceof Truncated inner) {
      double innermostMin = Math.max(min, inner.min);
      double innermostMax = Math.min(max, inner.max);
      Part part = between(inner.base, innermostMin, innermostMax);
      return new Part(
          part.distribution(), part.logWeight() - StandardNormal.logBetween(inner.from, inner.to));
    }
    if (base instanceof Counts counts) {
      double first = Math.max(Math.ceil(min), 0);
      double last = Math.min(Math.floor(max), counts.most());
      return window(base, first, last, base.score(first - 1));
    }
    return window(base, min, max, base.score(min));
  }

  private static Part window(Distribution base, double min, double max, double from) {
    double to = base.score(max);
    double logWeight = StandardNormal.logBetween(from, to);
    if (min > max || logWeight == Double.NEGATIVE_INFINITY) {
      return Part.NONE;
    }
    if (from == Double.NEGATIVE_INFINITY && to == Double.POSITIVE_INFINITY) {
      return new Part(base, 0);
    }
    return new Part(
        min == max ? new Constant(min) : new Truncated(base, min, max, from, to), logWeight);
  }

  @Override
  public double atScore(double z) {
    return Math.clamp(base.atScore(baseScore(z)), min, max);
  }

  /**
   * A tail of the base is a weighted mean of the same tail at the two bounds. That has no
   * subtraction, so the smaller tail keeps all its digits.
   */
  private double baseScore(double z) {
    if (Double.isInfinite(z)) {
      return z < 0 ? from : to;
    }
    double small = StandardNormal.cdf(-Math.abs(z));
    double below = z <= 0 ? small : 1 - small;
    double above = z <= 0 ? 1 - small : small;
    double sign = side;
    double tail = tailFrom * above + tailTo * below;
    if (tail > 0.9) {
      sign = -side;
      tail = StandardNormal.cdf(sign * from) * above + StandardNormal.cdf(sign * to) * below;
    }
    if (tail > StandardNormal.TINY) {
      return sign * StandardNormal.quantile(tail);
    }
    return sign
        * StandardNormal.quantileOfLog(
            Logs.add(
                StandardNormal.logCdf(sign * from) + StandardNormal.logCdf(-z),
                StandardNormal.logCdf(sign * to) + StandardNormal.logCdf(z)));
  }

  @Override
  public double cdf(double x) {
    if (x < min || x >= max) {
      return x < min ? 0 : 1;
    }
    return share(from, base.score(x));
  }

  @Override
  public double survival(double x) {
    if (x < min || x >= max) {
      return x < min ? 1 : 0;
    }
    return share(base.score(x), to);
  }

  /** Returns the probability between two of the base's scores, as a share of what is kept. */
  private double share(double low, double high) {
    double kept = side * (tailTo - tailFrom);
    double share =
        kept > 1e-20
            ? StandardNormal.between(low, high) / kept
            : Math.exp(StandardNormal.logBetween(low, high) - StandardNormal.logBetween(from, to));
    return Math.clamp(share, 0, 1);
  }

  @Override
  public double score(double x) {
    if (x < min || x >= max) {
      return x < min ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    double at = base.score(x);
    double logWeight = StandardNormal.logBetween(from, to);
    return StandardNormal.scoreOfLogTails(
        StandardNormal.logBetween(from, at) - logWeight,
        StandardNormal.logBetween(at, to) - logWeight);
  }

  @Override
  public Quantiles tabulate() {
    return base instanceof Counts ? StepTable.ofCounts(this) : ScoreTable.of(this);
  }
}
