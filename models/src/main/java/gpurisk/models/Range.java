package gpurisk.models;

import java.math.BigDecimal;

/**
 * The values that a field may take. An uncertain value is clamped to an inclusive bound, but one
 * that crosses an exclusive bound stops the run. No range holds an infinity.
 */
public record Range(double low, boolean lowInclusive, double high, boolean highInclusive) {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  public static final Range ANY = above(-INFINITY);
  public static final Range NOT_NEGATIVE = new Range(0, true, INFINITY, false);
  public static final Range POSITIVE = above(0);
  public static final Range SHARE = between(0, 1);
  public static final Range POSITIVE_SHARE = new Range(0, false, 1, true);

  public static Range between(double low, double high) {
    return new Range(low, true, high, true);
  }

  public static Range above(double low) {
    return new Range(low, false, INFINITY, false);
  }

  public boolean holds(double value) {
    return (lowInclusive ? value >= low : value > low)
        && (highInclusive ? value <= high : value < high);
  }

  /** Returns the range in words that follow "must be". */
  public String inWords(Unit unit) {
    if (low == -INFINITY) {
      return "a finite number";
    }
    if (lowInclusive && highInclusive) {
      return "from " + show(low, unit) + " to " + show(high, unit);
    }
    return (lowInclusive ? "at least " : "above ")
        + show(low, unit)
        + (high == INFINITY
            ? ""
            : (highInclusive ? " and at most " : " and below ") + show(high, unit));
  }

  private static String show(double bound, Unit unit) {
    boolean percent = unit == Unit.SHARE && bound != 0;
    return BigDecimal.valueOf(percent ? 100 * bound : bound).stripTrailingZeros().toPlainString()
        + (percent ? "%" : "");
  }
}
