package gpurisk.engine.tally;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A sum of doubles with no rounding, so the order of adding and merging doesn't matter. */
final class ExactSum {
  private static final int DIGIT_BITS = 30;
  private static final long DIGIT_MASK = (1L << DIGIT_BITS) - 1;

  /** Digits of the sum in units of 2^-1074. Each has room for 2^33 additions before it carries. */
  private final long[] digits = new long[71];

  private boolean overflowed;

  void add(double value) {
    if (!Double.isFinite(value)) {
      overflowed = true;
      return;
    }
    int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT);
    long mantissa = (long) Math.scalb(Math.abs(value), 52 - exponent);
    int position = exponent - Double.MIN_EXPONENT;
    int digit = position / DIGIT_BITS;
    int shift = position % DIGIT_BITS;
    long sign = value < 0 ? -1 : 1;
    long high = mantissa >>> (DIGIT_BITS - shift);
    digits[digit] += sign * ((mantissa << shift) & DIGIT_MASK);
    digits[digit + 1] += sign * (high & DIGIT_MASK);
    digits[digit + 2] += sign * (high >>> DIGIT_BITS);
  }

  /** Adds this sum to another, and starts again from 0. */
  void moveTo(ExactSum other) {
    other.overflowed |= overflowed;
    for (int i = 0; i < digits.length; i++) {
      other.digits[i] += digits[i];
      digits[i] = 0;
    }
  }

  /** Adds what {@link #units} returned. */
  void addUnits(@Nullable BigInteger units) {
    if (units == null || units.bitLength() > digits.length * DIGIT_BITS + 16) {
      overflowed = true;
      return;
    }
    for (int i = 0; i < digits.length; i++) {
      long rest = units.shiftRight(i * DIGIT_BITS).longValue();
      digits[i] += i == digits.length - 1 ? rest : rest & DIGIT_MASK;
    }
  }

  /** Returns the sum in units of 2^-1074, or null if a term was infinite. */
  @Nullable BigInteger units() {
    BigInteger sum = BigInteger.ZERO;
    for (int i = digits.length - 1; i >= 0; i--) {
      sum = sum.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(digits[i]));
    }
    return overflowed ? null : sum;
  }

  /** Returns what {@link #units} gave as a number, or not a number if a term was infinite. */
  static double value(@Nullable BigInteger sum) {
    if (sum == null) {
      return Double.NaN;
    }
    int excess = Math.max(sum.bitLength() - 128, 0);
    return Math.scalb(sum.shiftRight(excess).doubleValue(), excess - 1074);
  }
}
