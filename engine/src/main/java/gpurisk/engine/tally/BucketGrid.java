package gpurisk.engine.tally;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * The buckets that an output's values are counted in, chosen from the first trials so that every
 * thread and machine chooses alike. Near the median they are evenly spaced, and move a value by
 * under 0.01% of the P10 to P90 range. Further out they keep 15 bits of the distance from it.
 */
public final class BucketGrid {
  /** The even buckets on each side of the centre. */
  static final int HALF = 1 << 15;

  static final int TAIL_BITS = 14;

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

  private BucketGrid(double[] sorted) {
    int n = sorted.length;
    centre = n == 0 ? 0 : sorted[(n - 1) / 2] + 0.0;

    double range = n == 0 ? 0 : sorted[n - 1] - sorted[0];
    unit = range > 0 ? powerOfTwo(range) : 1;
    boolean allWhole = true;
    DoubleStream.Builder twice = DoubleStream.builder();
    for (int i = 0; i < n; i++) {
      allWhole &= sorted[i] == Math.rint(sorted[i]);
      if (i > 0 && sorted[i] == sorted[i - 1] && (i == 1 || sorted[i] != sorted[i - 2])) {
        twice.add(sorted[i] + 0.0);
      }
    }
    whole = allWhole;
    repeated = twice.build().toArray();
    // P13 to P87 of a few thousand trials is all but surely inside the true P10 to P90 range. With
    // few finite values there is no such promise, and every distance keeps its leading bits.
    double spread = n < 1000 ? 0 : sorted[(int) (0.87 * n)] - sorted[(int) (0.13 * n)];
    double even = powerOfTwo(spread / 10_000 / reach());
    step = Math.max(spread < HALF ? Math.min(even, 1) : even, 0x1p-1000);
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

  @Override
  public boolean equals(Object other) {
    return other instanceof BucketGrid grid
        && centre == grid.centre
        && step == grid.step
        && unit == grid.unit
        && whole == grid.whole
        && Arrays.equals(repeated, grid.repeated);
  }

  @Override
  public int hashCode() {
    return Double.hashCode(centre + step);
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
    double[] sorted = Arrays.copyOf(finite, count);
    Arrays.sort(sorted);
    return new BucketGrid(sorted);
  }

  /** Returns the distance from the centre that stands for the bucket of a finite value. */
  double bucket(double value) {
    double distance = value - centre;
    double steps = Math.rint(distance / step);
    return Math.abs(steps) < HALF
        ? steps * step + 0.0
        : Double.longBitsToDouble(Double.doubleToRawLongBits(distance) & -1L << (52 - TAIL_BITS));
  }

  /** Returns the most by which a value differs from what stands for its bucket. */
  double width(double value) {
    double distance = Math.abs(value - centre);
    return distance < HALF * step ? reach() * step : Math.scalb(distance, -TAIL_BITS);
  }

  /** A bucket's middle stands for it, unless a repeated value does, which may lie at its edge. */
  private double reach() {
    return repeated.length == 0 ? 0.5 : 1;
  }

  private static double powerOfTwo(double x) {
    return Math.scalb(1.0, Math.clamp(Math.getExponent(x), -1000, 1000));
  }
}
