package gpurisk.engine.graph;

/**
 * An exponential made of plain arithmetic, so that scalar and vector code give the same bits. It
 * writes x as k ln 2 + r and takes the [5/5] Pade approximant of exp(r), which is good to about 5
 * units in the last place.
 */
public final class FastExp {
  /** Within this distance of 0, 2^k is a normal number and can be made from its bits. */
  public static final double PLAIN_RANGE = 700;

  public static final double LOG2_E = 0x1.71547652b82fep0;

  /** Adding this rounds to a whole number, and leaves it in the low bits as a biased exponent. */
  public static final double ROUNDER = 0x1.8p52 + 1023;

  /** The leading bits of ln 2: few enough that a multiple by k is exact. */
  public static final double LN2_HIGH = 0x1.62e42feep-1;

  public static final double LN2_LOW = 0x1.a39ef35793c76p-33;

  private FastExp() {}

  public static double of(double x) {
    if (!(Math.abs(x) <= PLAIN_RANGE)) {
      return StrictMath.exp(x);
    }
    double rounded = x * LOG2_E + ROUNDER;
    return nearZero(remainder(x, rounded)) * powerOfTwo(rounded);
  }

  /** Returns r, given x * {@link #LOG2_E} + {@link #ROUNDER}. */
  public static double remainder(double x, double rounded) {
    double k = rounded - ROUNDER;
    return (x - k * LN2_HIGH) - k * LN2_LOW;
  }

  /** Returns exp(r) for r within ln(2) / 2 of 0. */
  public static double nearZero(double r) {
    double square = r * r;
    double even = (square * 30 + 3360) * square + 30240;
    double odd = ((square + 420) * square + 15120) * r;
    return (even + odd) / (even - odd);
  }

  /** Returns 2^k, given x * {@link #LOG2_E} + {@link #ROUNDER}. */
  public static double powerOfTwo(double rounded) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) << 52);
  }
}
