package gpurisk.engine.tally;

import java.util.Arrays;

/**
 * The buckets that an output's values are counted in, chosen from the first trials so that every
 * thread and machine chooses alike. Near the median they are evenly spaced, and move a value by
 * under 0.01% of the P10 to P90 range. Further out they keep 15 bits of the distance from it. Near
 * zero that may be a large share of the value, so {@link SmallValues} counts those again.
 */
public final class BucketGrid {
  /** The even buckets on each side of the centre. */
  static final int HALF = 1 << 15;

  static final int TAIL_BITS = 14;

  private static final int DROPPED_BITS = 52 - TAIL_BITS;

  /** The median of the first trials. */
  final double centre;

  /** The width of an even bucket: a power of two, so that whole numbers land exactly. */
  final double step;

  /** A power of two near the spread. Moments in this unit neither overflow nor vanish. */
  final double unit;

  /** Whether the first trials were all whole numbers. */
  final boolean whole;

  /** Values that came up more than once, such as a floor, and so deserve to be given exactly. */
  final double[] repeated;

  /** Further than this from zero, a bucket is as fine as those of {@link SmallValues}. */
  final double nearZero;

  /** The keys of the buckets that are not. */
  final int firstNearZero;

  final int lastNearZero;

  private static BucketGrid ofFinite(double[] values) {
    int n = values.length;
    OrderStatistics sorted = new OrderStatistics(values);
    double range = n == 0 ? 0 : sorted.at(n - 1) - sorted.at(0);
    boolean whole = Arrays.stream(values).allMatch(value -> value == Math.rint(value));
    double[] repeated = sorted.repeated();
    // P13 to P87 of a few thousand trials is all but surely inside the true P10 to P90 range. With
    // few finite values there is no such promise, and every distance keeps its leading bits.
    double spread = n < 1000 ? 0 : sorted.at((int) (0.87 * n)) - sorted.at((int) (0.13 * n));
    double even = powerOfTwo(spread / 10_000 / reach(repeated));
    return new BucketGrid(
        n == 0 ? 0 : sorted.at((n - 1) / 2) + 0.0,
        spread < HALF ? Math.min(even, 1) : even,
        range > 0 ? powerOfTwo(range) : 1,
        whole,
        repeated);
  }

  /**
   * Restores a grid from its figures.
   *
   * @throws IllegalArgumentException if no trials could have given them
   */
  public BucketGrid(double centre, double step, double unit, boolean whole, double[] repeated) {
    boolean possible =
        Double.isFinite(centre) && step == powerOfTwo(step) && unit == powerOfTwo(unit);
    for (int i = 0; i < repeated.length; i++) {
      possible &= Double.isFinite(repeated[i]) && (i == 0 || repeated[i] > repeated[i - 1]);
    }
    if (!possible) {
      throw new IllegalArgumentException("a tally's buckets are impossible");
    }
    this.centre = centre;
    this.step = step;
    this.unit = unit;
    this.whole = whole;
    this.repeated = repeated.clone();
    nearZero =
        Math.max(
            Math.scalb(reach(repeated) * step, SmallValues.BITS),
            Math.abs(centre) / ((1 << (TAIL_BITS - SmallValues.BITS)) - 1));
    firstNearZero = key(-nearZero);
    lastNearZero = key(nearZero);
  }

  public double centre() {
    return centre;
  }

  public double step() {
    return step;
  }

  public double unit() {
    return unit;
  }

  public boolean whole() {
    return whole;
  }

  public double[] repeated() {
    return repeated.clone();
  }

  /**
   * Tells whether the same first trials could have given both. Releases may round a draw
   * differently, which moves the centre by a sliver of a bucket.
   */
  public boolean matches(BucketGrid other) {
    return Math.abs(centre - other.centre) <= Math.max(step, 0x1p-20 * unit) / 16
        && step == other.step
        && unit == other.unit
        && whole == other.whole
        && Arrays.equals(repeated, other.repeated);
  }

  /** Returns the grid for an output with these first values. */
  public static BucketGrid of(double[] first) {
    double[] finite = new double[first.length];
    int count = 0;
    for (double value : first) {
      if (Double.isFinite(value)) {
        finite[count++] = value;
      }
    }
    return ofFinite(Arrays.copyOf(finite, count));
  }

  /**
   * Returns the key of a value's bucket: its steps from the centre or, beyond the even buckets, the
   * exponent and leading bits of its distance. Keys are in the values' order.
   */
  int key(double value) {
    double distance = value - centre;
    double steps = Math.rint(distance / step);
    if (Math.abs(steps) < HALF) {
      return (int) steps;
    }
    double finite = Math.min(Math.abs(distance), Double.MAX_VALUE);
    int size = (int) (Double.doubleToRawLongBits(finite) >>> DROPPED_BITS);
    return distance < 0 ? -size : size;
  }

  /** Returns the distance from the centre that stands for a bucket. */
  double distance(int key) {
    return Math.abs(key) < HALF
        ? key * step
        : Math.copySign(Double.longBitsToDouble((long) Math.abs(key) << DROPPED_BITS), key);
  }

  boolean isNearZero(int key) {
    return key >= firstNearZero && key <= lastNearZero;
  }

  boolean repeats(double value) {
    return Arrays.binarySearch(repeated, value) >= 0;
  }

  /** Returns the most by which a value differs from what stands for its bucket. */
  double width(double value) {
    double distance = Math.abs(value - centre);
    return distance < HALF * step ? reach(repeated) * step : Math.scalb(distance, -TAIL_BITS);
  }

  /** A bucket's middle stands for it, unless a repeated value does, which may lie at its edge. */
  private static double reach(double[] repeated) {
    return repeated.length == 0 ? 0.5 : 1;
  }

  private static double powerOfTwo(double x) {
    return Math.scalb(1.0, Math.clamp(Math.getExponent(x), -1000, 1000));
  }
}
