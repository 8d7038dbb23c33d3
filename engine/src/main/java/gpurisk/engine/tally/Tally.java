package gpurisk.engine.tally;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.HdrHistogram.PackedHistogram;

/**
 * What is kept of one output's trials, in memory that does not grow with their number. All of it is
 * counts and exact sums, so the order in which trials arrive changes nothing. Threads add to it
 * through a {@link Recorder} each.
 */
public final class Tally {
  private static final int MANTISSAS = 1 << Grid.TAIL_BITS;

  final Grid grid;
  final ExactSum sum = new ExactSum();
  final ExactSum squares = new ExactSum();

  /** The even buckets, lowest first. They are made at the first value off the centre. */
  private long[] core = {};

  private long atCentre;

  /** For each power of two of the distance from the centre, with its sign, the leading bits. */
  private final NavigableMap<Double, PackedHistogram> tails = new TreeMap<>();

  long minusInfinities;
  long infinities;
  double min = Double.POSITIVE_INFINITY;
  double max = Double.NEGATIVE_INFINITY;

  public Tally(Grid grid) {
    this.grid = grid;
  }

  /** Counts values in the even bucket that is {@code steps} from the centre. */
  void addEven(int steps, long count) {
    if (steps == 0) {
      atCentre += count;
      return;
    }
    if (core.length == 0) {
      core = new long[2 * Grid.HALF];
    }
    core[steps + Grid.HALF] += count;
  }

  /** Counts a finite value beyond the even buckets. */
  void addFar(double value) {
    double distance = Math.clamp(value - grid.centre, -Double.MAX_VALUE, Double.MAX_VALUE);
    double power = Math.copySign(Math.scalb(1.0, Math.getExponent(distance)), distance);
    tails
        .computeIfAbsent(power, _ -> new PackedHistogram(2 * MANTISSAS - 1, 4))
        .recordValue((long) (distance / power * MANTISSAS));
  }

  /** Returns the figures of the trials so far. */
  public synchronized Summary summary() {
    Buckets buckets = new Buckets();
    tails.headMap(0.0, false).forEach((power, tail) -> addTail(buckets, power, tail));
    for (int i = 0; i < core.length; i++) {
      buckets.add((i - Grid.HALF) * grid.step, i == Grid.HALF ? atCentre : core[i]);
    }
    if (core.length == 0) {
      buckets.add(0, atCentre);
    }
    tails.tailMap(0.0, false).forEach((power, tail) -> addTail(buckets, power, tail));
    return new Summary(
        this,
        Arrays.copyOf(buckets.distances, buckets.size),
        Arrays.copyOf(buckets.cumulative, buckets.size));
  }

  private static void addTail(Buckets buckets, double power, PackedHistogram tail) {
    long low = tail.getMinNonZeroValue();
    long high = tail.getMaxValue();
    for (long i = 0; i <= high - low; i++) {
      long mantissa = power < 0 ? high - i : low + i;
      buckets.add(power / MANTISSAS * mantissa, tail.getCountAtValue(mantissa));
    }
  }

  /** The buckets that hold something, in order. */
  private static final class Buckets {
    double[] distances = new double[1024];
    long[] cumulative = new long[1024];
    int size;
    long total;

    void add(double distance, long count) {
      if (count > 0) {
        if (size == distances.length) {
          distances = Arrays.copyOf(distances, 4 * size);
          cumulative = Arrays.copyOf(cumulative, 4 * size);
        }
        total += count;
        distances[size] = distance;
        cumulative[size++] = total;
      }
    }
  }
}
