package gpurisk.distributions;

/** Two different percentiles in ascending order, which a distribution is to pass through. */
record PercentilePair(Percentile low, Percentile high) {
  static PercentilePair of(Percentile a, Percentile b) {
    if (a.probability() == b.probability()) {
      throw new InvalidParameter(
          a.name() + " is given twice, but two different percentiles are needed");
    }
    Percentile low = a.probability() < b.probability() ? a : b;
    Percentile high = a.probability() < b.probability() ? b : a;
    if (low.value() > high.value()) {
      throw Require.refusal(low.name(), low.value(), "at most " + high.describe());
    }
    return new PercentilePair(low, high);
  }

  /** Orders the percentiles of a family whose values are all above 0. */
  static PercentilePair positive(Percentile a, Percentile b, String family) {
    PercentilePair pair = of(a, b);
    if (pair.low.value() <= 0) {
      throw Require.refusal(
          pair.low.name(),
          pair.low.value(),
          "above 0, as every value of a " + family + " distribution is");
    }
    return pair;
  }

  boolean isFlat() {
    return low.value() == high.value();
  }

  Constant constant() {
    return new Constant(low.value());
  }

  double width() {
    return high.value() - low.value();
  }

  /** Returns ln(high / low) of positive values, accurate when they are close. */
  double logRatio() {
    double excess = width() / low.value();
    return excess < 1 ? Math.log1p(excess) : Math.log(high.value()) - Math.log(low.value());
  }

  InvalidParameter unreachable(String family) {
    return new InvalidParameter(
        low.describe()
            + " and "
            + high.describe()
            + " are too extreme for a "
            + family
            + " distribution to pass through: check them, or use another distribution");
  }
}
