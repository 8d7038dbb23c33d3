package gpurisk.distributions;

import java.util.function.DoubleUnaryOperator;
import java.util.function.LongPredicate;
import org.apache.commons.numbers.rootfinder.BrentSolver;

/** Searches along one line. Each takes a bounded number of steps. */
final class Roots {
  /** Brent's method interpolates, which needs finite values whose products are finite too. */
  private static final double LARGEST = 1e100;

  private Roots() {}

  /** Returns a root of {@code f}, given its values of opposite sign at two points. */
  static double between(
      DoubleUnaryOperator f, double a, double atA, double b, double atB, double tolerance) {
    DoubleUnaryOperator finite =
        x -> {
          double value = x == a ? atA : x == b ? atB : f.applyAsDouble(x);
          return value < LARGEST ? Math.max(value, -LARGEST) : LARGEST;
        };
    return new BrentSolver(0x1p-52, tolerance, 0).findRoot(finite, Math.min(a, b), Math.max(a, b));
  }

  /**
   * Returns the root of an increasing function, or NaN when none is found. The search is quickest
   * when the function's slope is near {@code slope}.
   */
  static double near(DoubleUnaryOperator f, double guess, double slope, double tolerance) {
    double x = guess;
    double value = f.applyAsDouble(x);
    double step = -Math.copySign(Math.min(1.2 * Math.abs(value) / slope + tolerance, 2), value);
    for (int i = 0; i < 80 && !Double.isNaN(value); i++) {
      double next = f.applyAsDouble(x + step);
      if (value * next <= 0) {
        return between(f, x, value, x + step, next, tolerance);
      }
      x += step;
      value = next;
      step *= 2;
    }
    return Double.NaN;
  }

  /**
   * Returns the first number from {@code low} to {@code high} that passes a test which every later
   * number passes too, or else {@code high}. The cost is logarithmic in the guess's error.
   */
  static long first(LongPredicate passes, long guess, long low, long high) {
    long from = low;
    long to = high;
    long probe = guess;
    long stride = 1;
    while (from < to) {
      if (probe < from || probe >= to || stride <= 0) {
        probe = from + ((to - from) >>> 1);
        stride = 0;
      }
      if (passes.test(probe)) {
        to = probe;
        probe -= stride;
      } else {
        from = probe + 1;
        probe += stride;
      }
      stride *= 2;
    }
    return from;
  }
}
