package gpurisk.analysis.breakeven;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The values that may be tried. Either end may be infinite.
 *
 * @param anchor the scenario's own value, which gives the search its scale
 */
record SearchRange(double low, double high, double anchor, boolean whole) {
  private static final int STEPS = 20;
  private static final int MOST_POWER = 30;
  private static final double[] NEAR = {0, 0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 10};

  /** Returns the values to try first: across a bounded span, and around the anchor. */
  List<Double> near() {
    DoubleStream multiples =
        Arrays.stream(NEAR).flatMap(k -> DoubleStream.of(k * scale(), -k * scale()));
    DoubleStream even =
        IntStream.range(1, STEPS)
            .mapToDouble(i -> low + (high - low) * i / STEPS)
            .filter(Double::isFinite);
    DoubleStream inner = DoubleStream.concat(multiples, even).map(SearchRange::rounded);
    return tidy(DoubleStream.concat(inner, DoubleStream.of(low, high)));
  }

  /**
   * Returns the values to try further off: one and three times the powers of ten, from a millionth
   * of the scale out to each end, or to a million times the scale where there is no end.
   */
  List<Double> far() {
    double reach = rounded(scale() * (anchor == 0 ? 1e12 : 1e6));
    return tidy(
        IntStream.rangeClosed(-6, MOST_POWER)
            .mapToDouble(power -> scale() * Math.pow(10, power))
            .flatMap(value -> DoubleStream.of(value, -value, 3 * value, -3 * value))
            .filter(Double::isFinite)
            .map(SearchRange::rounded)
            .filter(value -> Math.abs(value) <= reach || Double.isFinite(value < 0 ? low : high)));
  }

  /**
   * Returns a value with few digits near the middle of two, so that a round edge is met exactly.
   */
  double between(double a, double b) {
    if (whole) {
      return Math.floor((a + b) / 2);
    }
    int digits = (int) Math.ceil(-Math.log10(Math.abs(b - a) / 2));
    return BigDecimal.valueOf(a / 2 + b / 2).setScale(digits, RoundingMode.HALF_EVEN).doubleValue();
  }

  double allowed(double value) {
    return Math.clamp(whole ? Math.rint(value) : value, low, high) + 0.0;
  }

  private double scale() {
    return anchor == 0 ? 1 : Math.abs(anchor);
  }

  private List<Double> tidy(DoubleStream values) {
    return values
        .filter(value -> Double.isFinite(value) && value >= low && value <= high)
        .map(this::allowed)
        .distinct()
        .boxed()
        .sorted(Comparator.comparingDouble(value -> Math.abs(value - anchor)))
        .toList();
  }

  private static double rounded(double value) {
    return new BigDecimal(value, new MathContext(12)).doubleValue();
  }
}
