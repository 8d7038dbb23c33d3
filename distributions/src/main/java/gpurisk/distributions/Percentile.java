package gpurisk.distributions;

/** A value and the probability, strictly between 0 and 1, of being at or below it. */
public record Percentile(double probability, double value) {
  public Percentile {
    if (!(probability > 0 && probability < 1)) {
      throw Require.refusal("the percentile", 100 * probability, "above 0 and below 100");
    }
    if (!Double.isFinite(value)) {
      Require.finite(nameOf(probability), value);
    }
  }

  /** Returns the name that a scenario uses, such as {@code p10} or {@code p2_5}. */
  public String name() {
    return nameOf(probability);
  }

  private static String nameOf(double probability) {
    return "p" + Require.show(100 * probability).replace('.', '_');
  }

  double score() {
    return StandardNormal.quantile(probability);
  }

  String describe() {
    return name() + " (" + Require.show(value) + ")";
  }

  /** Checks that the value is strictly inside a family's support. */
  void requireInside(double min, double max) {
    if (value <= min) {
      throw Require.refusal(name(), value, "above min (" + Require.show(min) + ")");
    }
    if (value >= max) {
      throw Require.refusal(name(), value, "below max (" + Require.show(max) + ")");
    }
  }
}
