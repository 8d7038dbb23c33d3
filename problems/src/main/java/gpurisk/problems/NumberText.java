package gpurisk.problems;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers into messages. */
public final class NumberText {
  private NumberText() {}

  /** Returns a number for a message, to six digits. */
  public static String show(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "not a number" : value > 0 ? "infinity" : "minus infinity";
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    BigDecimal rounded = exact.round(new MathContext(6)).stripTrailingZeros();
    // Rounding must not turn a value that is just outside a range into its bound.
    BigDecimal shown =
        rounded.precision() == 1 && exact.precision() < 12 ? exact.stripTrailingZeros() : rounded;
    return Math.abs(shown.scale()) > 12 ? shown.toString() : shown.toPlainString();
  }

  /** Returns a share as it was probably typed: a percentage, unless it is far too large for one. */
  public static String share(double value) {
    return Math.abs(value) <= 10 ? show(100 * value) + "%" : show(value);
  }

  /** Returns a count for a message, with commas between the thousands. */
  public static String grouped(long count) {
    return count < 1000
        ? Long.toString(count)
        : grouped(count / 1000) + "," + Long.toString(1000 + count % 1000).substring(1);
  }
}
