package gpurisk.distributions;

import java.util.function.DoubleUnaryOperator;

/**
 * Keelin's three-term metalog, which passes through a P10, P50 and P90. With L the logit of p, its
 * quantile is median + (spread + skew * (p - 1/2)) * L, on a scale that puts any bound infinitely
 * far away.
 */
public final class Metalog implements Distribution {
  /** The quantile function stops increasing when |skew| / spread is larger than this. */
  private static final double MOST_SKEW = 1.66711;

  private static final double LOGIT_90 = Math.log(9);

  private final Bounds bounds;
  private final double median;
  private final double spread;
  private final double skew;

  private Metalog(Bounds bounds, double median, double spread, double skew) {
    this.bounds = bounds;
    this.median = median;
    this.spread = spread;
    this.skew = skew;
  }

  /** Takes an infinite {@code min} or {@code max} for no bound on that side. */
  public static Distribution of(double p10, double p50, double p90, double min, double max) {
    PercentilePair pair = PercentilePair.of(new Percentile(0.1, p10), new Percentile(0.9, p90));
    Require.finite("p50", p50);
    Require.bounds(min, max);
    if (pair.isFlat() && p50 == p10 && p50 >= min && p50 <= max) {
      return pair.constant();
    }
    pair.low().requireInside(min, max);
    pair.high().requireInside(min, max);
    Bounds bounds = new Bounds(min, max);
    double low = bounds.stretch(p10);
    double high = bounds.stretch(p90);
    Require.finite("p90 - p10", high - low);
    double half = (high - low) / 2;
    double middle = low + half;
    double median = bounds.stretch(p50);
    double leeway = 0.4 * MOST_SKEW * half;
    if (!(Math.abs(median - middle) < leeway)) {
      String allowed =
          pair.isFlat()
              ? Require.show(p10)
              : Require.showRange(bounds.restore(middle - leeway), bounds.restore(middle + leeway));
      throw Require.refusal(
          "p50",
          p50,
          allowed
              + " to be the median of a metalog with "
              + pair.low().describe()
              + " and "
              + pair.high().describe());
    }
    return new Metalog(bounds, median, half / LOGIT_90, (middle - median) / (0.4 * LOGIT_90));
  }

  @Override
  public double quantile(double p) {
    return bounds.restore(median + (spread + skew * (p - 0.5)) * Math.log(p / (1 - p)));
  }

  @Override
  public double atScore(double z) {
    double logTail = StandardNormal.logCdf(-Math.abs(z));
    double tail = Math.exp(logTail);
    double logit = Math.copySign(Math.log1p(-tail) - logTail, z);
    return bounds.restore(median + (spread + skew * Math.copySign(0.5 - tail, z)) * logit);
  }

  @Override
  public double score(double x) {
    if (x <= bounds.min || x >= bounds.max) {
      return x <= bounds.min ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    double logit = (bounds.stretch(x) - median) / spread;
    if (logit != 0 && Double.isFinite(logit)) {
      logit *= skewFactor(logit);
    }
    return Math.copySign(StandardNormal.quantileOfLog(-Logs.add(0, Math.abs(logit))), logit);
  }

  /** Returns the true logit over the one without skew, which feasibility keeps from 0.5 to 7. */
  private double skewFactor(double unskewed) {
    DoubleUnaryOperator miss =
        factor -> factor * (1 + skew / spread * 0.5 * Math.tanh(0.5 * factor * unskewed)) - 1;
    return Roots.between(miss, 0.5, miss.applyAsDouble(0.5), 7, miss.applyAsDouble(7), 1e-15);
  }

  /** Maps the support to the whole line and back. */
  private record Bounds(double min, double max) {
    double stretch(double x) {
      if (Double.isInfinite(min)) {
        return Double.isInfinite(max) ? x : -Math.log(max - x);
      }
      return Double.isInfinite(max) ? Math.log(x - min) : Logs.ratio(x - min, max - x);
    }

    double restore(double y) {
      if (Double.isInfinite(min)) {
        return Double.isInfinite(max) ? y : max - Math.exp(-y);
      }
      if (Double.isInfinite(max)) {
        return min + Math.exp(y);
      }
      double share = 1 / (1 + Math.exp(Math.abs(y)));
      double distance = share * max - share * min;
      return y < 0 ? min + distance : max - distance;
    }
  }
}
