package gpurisk.analysis.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes numbers and distributions in a scenario's formula language. */
final class Formulas {
  private static final int DIGITS = 3;

  private Formulas() {}

  /** What values a quantity can take. */
  enum Support {
    ANY,
    POSITIVE,
    SHARE;

    /** Values from 0 to 1 are shares only if the file says so: $0.12 is a price. */
    static Support of(double least, double most, boolean share) {
      return least < 0 ? ANY : share && most <= 1 ? SHARE : POSITIVE;
    }

    /** Keeps a distribution within the support. */
    String bound(String call) {
      return switch (this) {
        case ANY -> call;
        case POSITIVE -> "truncate(" + call + ", min=0)";
        case SHARE -> "truncate(" + call + ", min=0, max=1)";
      };
    }
  }

  static String number(double value, int digits) {
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    return rounded.toPlainString();
  }

  static String rough(double value) {
    return number(value, DIGITS);
  }

  /** Writes a number from the records as it was there. */
  static String exact(double value) {
    return number(value, 12);
  }

  /** Writes {@code family(p10=, p90=)} with enough digits to keep the width to a few percent. */
  static String between(String family, double p10, double p90, boolean percent) {
    double ratio = Math.max(Math.abs(p10), Math.abs(p90)) / (p90 - p10);
    int digits = Math.clamp((long) Math.ceil(Math.log10(ratio)) + 2, DIGITS, 15);
    double factor = percent ? 100 : 1;
    String sign = percent ? "%" : "";
    String low = number(p10 * factor, digits) + sign;
    String high = number(p90 * factor, digits) + sign;
    return ratio < 1e9
        ? family + "(p10=" + low + ", p90=" + high + ")"
        : number(p90 * factor, 8) + sign;
  }

  /** Writes a distribution with the estimate's P10 and P90 that stays within the support. */
  static String of(Estimate estimate, Support support) {
    double low = estimate.p10();
    double high = estimate.p90();
    boolean share = support == Support.SHARE;
    // Close to a bound, a skewed family would put its mean far from the estimate.
    boolean clear =
        low > 0.2 * estimate.value() && (!share || 1 - high > 0.2 * (1 - estimate.value()));
    if (support == Support.ANY || !clear) {
      String normal = between("normal", low, high, share);
      return normal.startsWith("normal") ? support.bound(normal) : normal;
    }
    if (high - low < 0.01 * Math.min(low, share ? 1 - high : low)) {
      return between("normal", low, high, share);
    }
    return between(share ? "beta" : "lognormal", low, high, share);
  }

  static String list(double[] values, int digits) {
    return Arrays.stream(values)
        .mapToObj(value -> number(value, digits))
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
