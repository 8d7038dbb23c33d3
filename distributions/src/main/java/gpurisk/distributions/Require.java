package gpurisk.distributions;

import java.math.BigDecimal;
import java.math.MathContext;

/** Checks of arguments. They run once a trial, so a message is built only on failure. */
final class Require {
  private Require() {}

  static void finite(String name, double value) {
    if (!Double.isFinite(value)) {
      throw refusal(name, value, "a finite number");
    }
  }

  static void positive(String name, double value) {
    finite(name, value);
    if (value <= 0) {
      throw refusal(name, value, "above 0");
    }
  }

  static void notNegative(String name, double value) {
    finite(name, value);
    if (value < 0) {
      throw refusal(name, value, "0 or more");
    }
  }

  static void probability(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw refusal(name, value, "from 0 to 1 (0% to 100%)");
    }
  }

  /** Checks a {@code min} and {@code max} that must both be given. */
  static void range(double min, double max) {
    finite("min", min);
    finite("max", max);
    bounds(min, max);
    finite("max - min", max - min);
  }

  static void range(double min, double mode, double max) {
    range(min, max);
    if (!(mode >= min && mode <= max)) {
      throw refusal("mode", mode, "from min (" + show(min) + ") to max (" + show(max) + ")");
    }
  }

  /** Checks a {@code min} and {@code max} where infinity on the bound's own side means none. */
  static void bounds(double min, double max) {
    if (min != Double.NEGATIVE_INFINITY) {
      finite("min", min);
    }
    if (max != Double.POSITIVE_INFINITY) {
      finite("max", max);
    }
    if (min > max) {
      throw refusal("min", min, "at most max (" + show(max) + ")");
    }
  }

  /** Checks the weights of {@code count} entries, and returns the largest. */
  static double weights(double[] weights, int count) {
    if (count == 0) {
      throw new InvalidParameter("the list is empty, but it must have at least one entry");
    }
    if (weights.length != count) {
      throw new InvalidParameter(
          "the number of weights is "
              + weights.length
              + ", but it must be "
              + count
              + ", one for each entry of the list");
    }
    double largest = 0;
    for (int i = 0; i < count; i++) {
      if (!Double.isFinite(weights[i]) || weights[i] < 0) {
        notNegative("entry " + (i + 1) + " of weights", weights[i]);
      }
      largest = Math.max(largest, weights[i]);
    }
    if (largest == 0) {
      throw new InvalidParameter("the weights are all 0, but at least one must be above 0");
    }
    return largest;
  }

  static InvalidParameter refusal(String name, double found, String allowed) {
    return new InvalidParameter(name + " is " + show(found) + ", but it must be " + allowed);
  }

  /** Writes a number as its author would have typed it. */
  static String show(double value) {
    return show(value, 15);
  }

  /** Writes a computed range, with the digits needed to tell its ends apart. */
  static String showRange(double low, double high) {
    double cancelled = Math.log10(Math.max(Math.abs(low), Math.abs(high)) / (high - low));
    int digits = Math.clamp(5 + (long) Math.min(cancelled, 10), 5, 15);
    return "between " + show(low, digits) + " and " + show(high, digits);
  }

  private static String show(double value, int digits) {
    if (Double.isNaN(value)) {
      return "not a number";
    }
    if (Double.isInfinite(value)) {
      return value > 0 ? "infinity" : "minus infinity";
    }
    BigDecimal rounded =
        BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
    return Math.abs(rounded.scale()) < 20 ? rounded.toPlainString() : rounded.toString();
  }
}
