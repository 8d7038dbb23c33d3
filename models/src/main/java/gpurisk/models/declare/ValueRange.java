package gpurisk.models.declare;

import java.math.BigDecimal;

/**
 * The values that a field may take. An uncertain value is clamped to an inclusive bound, but one
 * that crosses an exclusive bound stops the run. No range holds an infinity.
 */
public record ValueRange(double low, boolean lowInclusive, double high, boolean highInclusive) {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  public static final ValueRange ANY = above(-INFINITY);
  public static final ValueRange NOT_NEGATIVE = new ValueRange(0, true, INFINITY, false);
  public static final ValueRange POSITIVE = above(0);
  public static final ValueRange SHARE = between(0, 1);
  public static final ValueRange POSITIVE_SHARE = new ValueRange(0, false, 1, true);

  public static ValueRange between(double low, double high) {
    return new ValueRange(low, true, high, true);
  }

  public static ValueRange above(double low) {
    return new ValueRange(low, false, INFINITY, false);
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
