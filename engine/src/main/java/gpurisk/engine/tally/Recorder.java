package gpurisk.engine.tally;

import gpurisk.engine.program.Program;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A thread's way into a tally. It counts in bytes, which keeps twenty outputs in the processor's
 * cache, and takes the tally's lock only when a byte wraps round, or for a batch of values that are
 * far out or near zero. Threads that are short of memory may share one.
 */
public final class Recorder {
  /** About how much memory one takes. */
  public static final int BYTES = 2 * BucketGrid.HALF + Double.BYTES * Program.WIDTH;

  /** Adding this rounds to a whole number and leaves it, plus {@code HALF}, in the low bits. */
  private static final double ROUNDER = 0x1.8p52 + BucketGrid.HALF;

  private static final long ROUNDER_BITS = Double.doubleToRawLongBits(0x1.8p52);

  private static final long INFINITY_BITS = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

  private final Tally tally;
  private final @Nullable Scrambles scrambles;
  private final double[] rest = new double[Program.WIDTH];
  private final byte[] counts = new byte[2 * BucketGrid.HALF];
  private final double[] held = new double[128];
  private int holding;
  private long zeros;

  /** The even buckets near zero. They are kept full, which stops the inner loop at no cost. */
  private final int firstNearZero;

  private final int endNearZero;

  private final ExactSum sum = new ExactSum();
  private final ExactSum squares = new ExactSum();
  private long minusInfinities;
  private long infinities;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  /** The even buckets strictly between those of the extremes, where a value can't be a new one. */
  private long firstInner;

  private long innerBuckets;

  /** The moments of the column in hand. */
  private double first;

  private double second;

  public Recorder(Tally tally) {
    this.tally = tally;
    scrambles = tally.scrambles == null ? null : new Scrambles();
    firstNearZero = Math.clamp(tally.grid.firstNearZero + BucketGrid.HALF, 0, counts.length);
    endNearZero = Math.clamp(tally.grid.lastNearZero + BucketGrid.HALF + 1, 0, counts.length);
    Arrays.fill(counts, firstNearZero, endNearZero, (byte) -1);
  }

  /**
   * Adds one column of trials. Its moments are summed in order before they are added exactly, so
   * results repeat as long as trials are cut into columns at the same places.
   *
   * @return the index of the first value that is not a number, or -1
   */
  public synchronized int record(double[] values, int count) {
    if (scrambles != null) {
      scrambles.record(tally.grid, values, count);
    }
    if (count > 0
        && values[0] == tally.grid.centre
        && Arrays.equals(values, 1, count, values, 0, count - 1)) {
      // An output that never varies would otherwise be a possible extreme in every trial.
      min = Math.min(min, values[0]);
      max = Math.max(max, values[0]);
      tally.count(values[0], count);
      return -1;
    }
    if (infinities == 0 || count > rest.length) {
      return add(values, count);
    }
    int notANumber = add(rest, withoutInfinities(values, count));
    return notANumber < 0
        ? -1
        : IntStream.range(0, count).filter(i -> Double.isNaN(values[i])).min().orElseThrow();
  }

  /** A third of the trials may never pay back, so a branch on that would often be mispredicted. */
  private int withoutInfinities(double[] values, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      rest[kept] = values[i];
      kept += Long.signum(Double.doubleToRawLongBits(values[i]) ^ INFINITY_BITS) & 1;
    }
    infinities += count - kept;
    return kept;
  }

  private int add(double[] values, int count) {
    double centre = tally.grid.centre;
    double perStep = 1 / tally.grid.step;
    double perUnit = 1 / tally.grid.unit;
    first = 0;
    second = 0;
    for (int i = inner(values, 0, count, perStep, perUnit);
        i < count;
        i = inner(values, i + 1, count, perStep, perUnit)) {
      double value = values[i];
      if (Double.isNaN(value)) {
        return i;
      }
      if (value == Double.NEGATIVE_INFINITY) {
        minusInfinities++;
      } else if (value == Double.POSITIVE_INFINITY) {
        infinities++;
      } else {
        outer(value, bucket((value - centre) * perStep));
        double scaled = (value - centre) * perUnit;
        first += scaled;
        second += scaled * scaled;
      }
    }
    firstInner =
        bucket(Math.clamp((min - centre) * perStep, -BucketGrid.HALF, BucketGrid.HALF)) + 1;
    innerBuckets =
        Math.max(
            bucket(Math.clamp((max - centre) * perStep, -BucketGrid.HALF, BucketGrid.HALF))
                - firstInner,
            0);
    sum.add(first);
    squares.add(second);
    return -1;
  }

  /**
   * Adds values until one needs more than a count, and returns its index. A call in this loop would
   * cost every value its registers.
   */
  private int inner(double[] values, int from, int to, double perStep, double perUnit) {
    double centre = tally.grid.centre;
    byte[] counts = this.counts;
    long start = firstInner + Long.MIN_VALUE;
    long end = innerBuckets + Long.MIN_VALUE;
    double sum = first;
    double squares = second;
    int i = from;
    for (; i < to; i++) {
      double distance = values[i] - centre;
      long bucket = bucket(distance * perStep);
      if (bucket - start >= end) {
        break;
      }
      int index = (int) bucket & (counts.length - 1);
      int before = counts[index];
      if (before == -1) {
        break;
      }
      counts[index] = (byte) (before + 1);
      double scaled = distance * perUnit;
      sum += scaled;
      squares += scaled * scaled;
    }
    first = sum;
    second = squares;
    return i;
  }

  private void carry(int bucket) {
    synchronized (tally) {
      tally.buckets.add(bucket - BucketGrid.HALF, 256);
    }
  }

  /** Counts a finite value that may be a new extreme, near zero, or beyond the even buckets. */
  private void outer(double value, long bucket) {
    min = Math.min(min, value);
    max = Math.max(max, value);
    if (value == 0) {
      zeros++;
    } else if (bucket <= 0
        || bucket >= 2 * BucketGrid.HALF
        || (bucket >= firstNearZero && bucket < endNearZero)) {
      held[holding++] = value;
      if (holding == held.length) {
        tally.count(held, holding);
        holding = 0;
      }
    } else if (++counts[(int) bucket] == 0) {
      carry((int) bucket);
    }
  }

  private static long bucket(double steps) {
    return Double.doubleToRawLongBits(steps + ROUNDER) - ROUNDER_BITS;
  }

  /** Hands all that it has so far to the tally. */
  public synchronized void flush() {
    Arrays.fill(counts, firstNearZero, endNearZero, (byte) 0);
    synchronized (tally) {
      tally.count(held, holding);
      tally.buckets.addAll(-BucketGrid.HALF, counts);
      tally.buckets.add(tally.grid.key(0), zeros);
      if (scrambles != null && tally.scrambles != null) {
        scrambles.moveTo(tally.scrambles);
      }
      sum.moveTo(tally.sum);
      squares.moveTo(tally.squares);
      tally.minusInfinities += minusInfinities;
      tally.infinities += infinities;
      tally.min = Math.min(tally.min, min + 0.0);
      tally.max = Math.max(tally.max, max + 0.0);
    }
    Arrays.fill(counts, (byte) 0);
    Arrays.fill(counts, firstNearZero, endNearZero, (byte) -1);
    holding = 0;
    zeros = 0;
    minusInfinities = 0;
    infinities = 0;
  }
}
