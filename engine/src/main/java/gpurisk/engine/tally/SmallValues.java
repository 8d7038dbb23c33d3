package gpurisk.engine.tally;

import java.util.function.DoubleToLongFunction;

/**
 * An output's values near zero, where the grid's buckets are wide beside the values themselves.
 * They are counted a second time by their exponent and leading bits, as in HdrHistogram. Zeros are
 * the rest of what the grid counted there.
 */
final class SmallValues {
  /** The bits kept after the leading one, which moves a value by under 0.1% of itself. */
  static final int BITS = 10;

  static final int LAST_KEY = (2047 << BITS) - 1;

  private static final int DROPPED_BITS = 52 - BITS;

  /**
   * The grid's stretch near zero is at most a fifth as wide as the P10 to P90 range, so a bell
   * curve that straddles zero puts less than this share of its trials in it.
   */
  private static final double EVEN_SHARE = 1.0 / 4;

  /** So many more values than an even spread gives are no accident. */
  private static final int CROWD = 10;

  private final PackedCounts counts;
  private final long below;
  private final long negatives;
  private final long zeros;

  SmallValues(BucketGrid grid, PackedCounts buckets, PackedCounts counts) {
    this.counts = counts;
    below = buckets.upTo(grid.firstNearZero - 1);
    negatives = counts.upTo(0);
    zeros = buckets.upTo(grid.lastNearZero) - below - counts.total();
  }

  static int key(double value) {
    int size = (int) (Double.doubleToRawLongBits(Math.abs(value)) >>> DROPPED_BITS);
    return value < 0 ? -size : size;
  }

  /** Returns what stands for a bucket: its end nearer zero, so that whole numbers stay whole. */
  static double value(int key) {
    return Math.copySign(Double.longBitsToDouble((long) Math.abs(key) << DROPPED_BITS), key);
  }

  /** Tells whether these values crowd towards zero, as those that span orders of magnitude do. */
  static boolean crowd(BucketGrid grid, PackedCounts counts, long trials) {
    return crowd(grid, trials, 0, size -> counts.between(key(-size), key(size)));
  }

  /** Tells the same, as far as the grid's own buckets show it, several at a time. */
  static boolean crowdInGrid(BucketGrid grid, PackedCounts buckets) {
    int zero = grid.key(0);
    long atom = grid.repeats(0) ? buckets.between(zero, zero) : 0;
    return crowd(
        grid,
        buckets.total(),
        4 * grid.width(0),
        size -> buckets.between(grid.key(-size), grid.key(size)) - atom);
  }

  private static boolean crowd(
      BucketGrid grid, long trials, double finest, DoubleToLongFunction within) {
    double even = EVEN_SHARE * trials;
    for (double size = grid.nearZero; size > finest; size /= 2, even /= 2) {
      long found = within.applyAsLong(size);
      if (found <= CROWD || found > even + CROWD) {
        return found > CROWD;
      }
    }
    return false;
  }

  /** Returns the key at a rank among all the finite values, which must fall near zero. */
  int keyAt(long rank) {
    long own = rank - below;
    if (own > negatives && own <= negatives + zeros) {
      return 0;
    }
    return counts.atRank(own <= negatives ? own : own - zeros).key();
  }

  /** Returns how many finite values are at most one that is near zero, to within a bucket. */
  long upTo(double value) {
    return below + counts.upTo(key(value)) + (value >= 0 ? zeros : 0);
  }

  /** Returns these values' part in the mean of the finite values from one rank to another. */
  double partOfMean(long first, long last) {
    double sum = 0;
    for (PackedCounts.Cursor bucket = counts.cursor(); bucket.next(); ) {
      long end = below + bucket.cumulative() + (bucket.key() > 0 ? zeros : 0);
      long taken = Math.min(end, last) - Math.max(end - bucket.count(), first - 1);
      sum += value(bucket.key()) * ((double) Math.max(taken, 0) / (last - first + 1));
    }
    return sum;
  }
}
