package gpurisk.engine.tally;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.PackedHistogram;

/**
 * What is kept of one output's trials, in memory that does not grow with their number. All of it is
 * counts and exact sums, so the order in which trials arrive changes nothing. Threads add to it
 * through a {@link Recorder} each.
 */
public final class Tally {
  private static final int MANTISSAS = 1 << BucketGrid.TAIL_BITS;
  private static final int DROPPED_BITS = 52 - BucketGrid.TAIL_BITS;

  final BucketGrid grid;
  final ExactSum sum = new ExactSum();
  final ExactSum squares = new ExactSum();

  /** The even buckets, lowest first. They are made at the first value off the centre. */
  private long[] core = {};

  private long atCentre;

  /** For each power of two of the distance from the centre, with its sign, the leading bits. */
  private final NavigableMap<Double, Histogram> tails = new TreeMap<>();

  long minusInfinities;
  long infinities;
  double min = Double.POSITIVE_INFINITY;
  double max = Double.NEGATIVE_INFINITY;

  public Tally(BucketGrid grid) {
    this.grid = grid;
  }

  /** Starts from trials that were counted before. */
  public Tally(TallySnapshot totals) {
    this(totals.grid());
    for (int i = 0; i < totals.buckets(); i++) {
      int key = totals.key(i);
      if (Math.abs(key) < BucketGrid.HALF) {
        addEven(key, totals.count(i));
      } else {
        addFar(distance(key), totals.count(i));
      }
    }
    sum.addUnits(totals.sums().plain());
    squares.addUnits(totals.sums().squares());
    minusInfinities = totals.extremes().minusInfinities();
    infinities = totals.extremes().infinities();
    min = totals.extremes().min();
    max = totals.extremes().max();
  }

  public BucketGrid grid() {
    return grid;
  }

  /** Counts values in the even bucket that is {@code steps} from the centre. */
  void addEven(int steps, long count) {
    if (steps == 0) {
      atCentre += count;
      return;
    }
    if (core.length == 0) {
      core = new long[2 * BucketGrid.HALF];
    }
    core[steps + BucketGrid.HALF] += count;
  }

  /** Counts a finite value beyond the even buckets. */
  void addFar(double value) {
    addFar(Math.clamp(value - grid.centre, -Double.MAX_VALUE, Double.MAX_VALUE), 1);
  }

  private void addFar(double distance, long count) {
    double power = Math.copySign(Math.scalb(1.0, Math.getExponent(distance)), distance);
    tails
        .computeIfAbsent(power, _ -> newTail())
        .recordValueWithCount((long) (distance / power * MANTISSAS), count);
  }

  /**
   * The first few take most of the far values, and are fast. The rest are small, as they may be
   * many.
   */
  private Histogram newTail() {
    long highest = 2 * MANTISSAS - 1;
    return tails.size() < 2 ? new Histogram(highest, 4) : new PackedHistogram(highest, 4);
  }

  /** Returns the figures of the trials so far. */
  public synchronized Summary summary() {
    Buckets buckets = buckets();
    double[] distances = new double[buckets.size];
    long[] cumulative = new long[buckets.size];
    long total = 0;
    for (int i = 0; i < buckets.size; i++) {
      total += buckets.counts[i];
      distances[i] = distance(buckets.keys[i]);
      cumulative[i] = total;
    }
    return new Summary(this, distances, cumulative);
  }

  /** Returns a copy of all that has been counted so far. */
  public synchronized TallySnapshot totals() {
    Buckets buckets = buckets();
    return new TallySnapshot(
        grid,
        Arrays.copyOf(buckets.keys, buckets.size),
        Arrays.copyOf(buckets.counts, buckets.size),
        new TallySnapshot.Sums(sum.units(), squares.units()),
        new TallySnapshot.Extremes(minusInfinities, infinities, min, max));
  }

  private double distance(int key) {
    return Math.abs(key) < BucketGrid.HALF
        ? key * grid.step
        : Math.copySign(Double.longBitsToDouble((long) Math.abs(key) << DROPPED_BITS), key);
  }

  private Buckets buckets() {
    Buckets buckets = new Buckets();
    tails.headMap(0.0, false).forEach(buckets::addTail);
    int last = core.length == 0 ? 0 : nearestEven(max);
    for (int steps = core.length == 0 ? 0 : nearestEven(min); steps <= last; steps++) {
      buckets.add(steps, steps == 0 ? atCentre : core[steps + BucketGrid.HALF]);
    }
    tails.tailMap(0.0, false).forEach(buckets::addTail);
    return buckets;
  }

  private int nearestEven(double value) {
    return (int)
        Math.clamp(
            Math.rint((value - grid.centre) / grid.step), -BucketGrid.HALF, BucketGrid.HALF - 1);
  }

  /** The buckets that hold something, in order. */
  private static final class Buckets {
    int[] keys = new int[1024];
    long[] counts = new long[1024];
    int size;

    void add(int key, long count) {
      if (count > 0) {
        if (size == keys.length) {
          keys = Arrays.copyOf(keys, 4 * size);
          counts = Arrays.copyOf(counts, 4 * size);
        }
        keys[size] = key;
        counts[size++] = count;
      }
    }

    void addTail(double power, Histogram tail) {
      int first = (int) (Double.doubleToRawLongBits(Math.abs(power)) >>> DROPPED_BITS) - MANTISSAS;
      int low = (int) tail.getMinNonZeroValue();
      int high = (int) tail.getMaxValue();
      for (int i = 0; i <= high - low; i++) {
        int mantissa = power < 0 ? high - i : low + i;
        add(power < 0 ? -(first + mantissa) : first + mantissa, tail.getCountAtValue(mantissa));
      }
    }
  }
}
