package gpurisk.distributions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A draw from one of several distributions, each as likely as its weight. Its quantiles need a
 * search, so a sampler that doesn't need them in order does better to pick a component first.
 */
public final class Mixture implements Distribution {
  private final Distribution[] components;

  /** Logarithms, because truncation can leave a component less weight than a double holds. */
  private final double[] logShares;

  private final double[] shares;

  private Mixture(Distribution[] components, double[] logShares) {
    this.components = components;
    this.logShares = logShares;
    this.shares = new double[logShares.length];
    for (int i = 0; i < shares.length; i++) {
      shares[i] = Math.exp(logShares[i]);
    }
  }

  /** Takes weights that need not sum to 1. */
  public static Distribution of(List<Distribution> components, double[] weights) {
    Require.weights(weights, components.size());
    List<Truncated.Part> parts = new ArrayList<>();
    double[] constants = new double[weights.length];
    boolean allConstant = true;
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        parts.add(new Truncated.Part(components.get(i), Math.log(weights[i])));
        if (components.get(i) instanceof Constant constant) {
          constants[i] = constant.value();
        } else {
          allConstant = false;
        }
      }
    }
    return allConstant ? Choice.of(constants, weights) : join(parts).distribution();
  }

  private static Truncated.Part join(List<Truncated.Part> parts) {
    if (parts.size() <= 1) {
      return parts.isEmpty() ? Truncated.Part.NONE : parts.getFirst();
    }
    double logTotal = Double.NEGATIVE_INFINITY;
    for (Truncated.Part part : parts) {
      logTotal = Logs.add(logTotal, part.logWeight());
    }
    Distribution[] components = new Distribution[parts.size()];
    double[] logShares = new double[parts.size()];
    for (int i = 0; i < components.length; i++) {
      components[i] = parts.get(i).distribution();
      logShares[i] = parts.get(i).logWeight() - logTotal;
    }
    return new Truncated.Part(new Mixture(components, logShares), logTotal);
  }

  /** Truncates each component, and weights it by the probability that it keeps. */
  Truncated.Part between(double min, double max) {
    List<Truncated.Part> parts = new ArrayList<>();
    for (int i = 0; i < components.length; i++) {
      Truncated.Part part = Truncated.between(components[i], min, max);
      if (!part.isEmpty()) {
        parts.add(new Truncated.Part(part.distribution(), part.logWeight() + logShares[i]));
      }
    }
    return join(parts);
  }

  @Override
  public double atScore(double z) {
    // The mixture's quantile lies among its components' quantiles.
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (Distribution component : components) {
      double value = component.atScore(z);
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    if (low == high || Double.isInfinite(z)) {
      return z < 0 ? low : high;
    }
    if (Math.abs(z) < 30) {
      double tail = StandardNormal.cdf(-Math.abs(z));
      return firstReaching(x -> z <= 0 ? cdf(x) - tail : tail - survival(x), low, high);
    }
    double side = Math.signum(-z);
    double target = StandardNormal.logCdf(side * z);
    return firstReaching(x -> side * (logTail(x, side) - target), low, high);
  }

  /** Brent's method comes close, and a search among neighbouring doubles lands on any jump. */
  private static double firstReaching(DoubleUnaryOperator miss, double low, double high) {
    double atLow = miss.applyAsDouble(low);
    double atHigh = miss.applyAsDouble(high);
    if (atLow >= 0 || atHigh < 0) {
      return atLow >= 0 ? low : high;
    }
    double width = high - low;
    double close =
        Double.isFinite(width) ? Roots.between(miss, low, atLow, high, atHigh, Math.ulp(width)) : 0;
    return unrank(
        Roots.first(at -> miss.applyAsDouble(unrank(at)) >= 0, rank(close), rank(low), rank(high)));
  }

  /** Numbers the doubles in ascending order. */
  private static long rank(double x) {
    long size = Double.doubleToRawLongBits(Math.abs(x));
    return x < 0 ? -size : size;
  }

  private static double unrank(long rank) {
    return rank < 0 ? -Double.longBitsToDouble(-rank) : Double.longBitsToDouble(rank);
  }

  @Override
  public double cdf(double x) {
    double sum = 0;
    for (int i = 0; i < components.length; i++) {
      sum += shares[i] * components[i].cdf(x);
    }
    return Math.min(sum, 1);
  }

  @Override
  public double survival(double x) {
    double sum = 0;
    for (int i = 0; i < components.length; i++) {
      sum += shares[i] * components[i].survival(x);
    }
    return Math.min(sum, 1);
  }

  @Override
  public double score(double x) {
    return StandardNormal.scoreOfLogTails(logTail(x, 1), logTail(x, -1));
  }

  /** Returns ln P(X &le; x) for side 1, and ln P(X &gt; x) for side -1. */
  private double logTail(double x, double side) {
    double sum = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < components.length; i++) {
      sum = Logs.add(sum, logShares[i] + StandardNormal.logCdf(side * components[i].score(x)));
    }
    return sum;
  }
}
