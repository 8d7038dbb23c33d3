package gpurisk.reports.render.common;

import java.math.BigDecimal;

/** Numbers for programs to read. */
public final class RawNumber {
  private RawNumber() {}

  /**
   * The shortest digits that read back as the same double. A whole number has no ".0", only the
   * very large and very small have an exponent, and a value that is not finite is empty.
   */
  public static String of(double value) {
    if (!Double.isFinite(value)) {
      return "";
    }
    double size = Math.abs(value);
    if (size < 1e15 && value == Math.rint(value)) {
      return Long.toString((long) value);
    }
    boolean spellOut = (size >= 1e7 && size < 1e15) || (size >= 1e-6 && size < 1e-3);
    return spellOut
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
