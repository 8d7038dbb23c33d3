package gpurisk.engine.tally;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A tally at rest: what another process needs in order to add to it, or to summarise it. */
public final class TallySnapshot {
  /** Beyond the even buckets, a key is the exponent and leading bits of the distance. */
  static final int FIRST_FAR_KEY = 1 << (BucketGrid.TAIL_BITS + 2);

  private static final int LAST_KEY = (2047 << BucketGrid.TAIL_BITS) - 1;
  private static final long MOST_TRIALS = 1L << 50;

  /**
   * The finite values' distances from the grid's centre, in its unit, added up without rounding.
   * Each counts 2^-1074, and is null if a term overflowed.
   */
  public record Sums(@Nullable BigInteger plain, @Nullable BigInteger squares) {
    Sums plus(Sums other) {
      return new Sums(add(plain, other.plain), add(squares, other.squares));
    }

    private static @Nullable BigInteger add(@Nullable BigInteger a, @Nullable BigInteger b) {
      return a == null || b == null ? null : a.add(b);
    }
  }

  /** The trials that were infinite, and the least and greatest of the others. */
  public record Extremes(long minusInfinities, long infinities, double min, double max) {
    Extremes plus(Extremes other) {
      return new Extremes(
          minusInfinities + other.minusInfinities,
          infinities + other.infinities,
          Math.min(min, other.min),
          Math.max(max, other.max));
    }
  }

  private final BucketGrid grid;
  private final int[] keys;
  private final long[] counts;
  private final Sums sums;
  private final Extremes extremes;
  private final long trials;

  /**
   * Takes the arrays without copying them.
   *
   * @param keys the buckets that hold something, lowest first
   * @throws IllegalArgumentException if no trials could have given these
   */
  public TallySnapshot(BucketGrid grid, int[] keys, long[] counts, Sums sums, Extremes extremes) {
    long total = add(add(0, extremes.minusInfinities), extremes.infinities);
    for (int i = 0; i < keys.length; i++) {
      long size = Math.abs((long) keys[i]);
      require(size < BucketGrid.HALF || (size >= FIRST_FAR_KEY && size <= LAST_KEY));
      require(counts[i] > 0 && (i == 0 || keys[i] > keys[i - 1]));
      total = add(total, counts[i]);
    }
    require(
        keys.length == 0
            ? extremes.min == Double.POSITIVE_INFINITY && extremes.max == Double.NEGATIVE_INFINITY
            : Double.isFinite(extremes.min)
                && Double.isFinite(extremes.max)
                && extremes.min <= extremes.max);
    this.grid = grid;
    this.keys = keys;
    this.counts = counts;
    this.sums = sums;
    this.extremes = extremes;
    this.trials = total;
  }

  public BucketGrid grid() {
    return grid;
  }

  /** Returns how many buckets hold something. */
  public int buckets() {
    return keys.length;
  }

  public int key(int bucket) {
    return keys[bucket];
  }

  public long count(int bucket) {
    return counts[bucket];
  }

  public Sums sums() {
    return sums;
  }

  public Extremes extremes() {
    return extremes;
  }

  public long trials() {
    return trials;
  }

  /**
   * Returns the totals of both sets of trials.
   *
   * @throws IllegalArgumentException if they were counted on different grids
   */
  public TallySnapshot plus(TallySnapshot other) {
    if (!grid.equals(other.grid)) {
      throw new IllegalArgumentException("the tallies have different buckets");
    }
    int[] allKeys = new int[keys.length + other.keys.length];
    long[] allCounts = new long[allKeys.length];
    int size = 0;
    for (int a = 0, b = 0; a < keys.length || b < other.keys.length; size++) {
      int own = a < keys.length ? keys[a] : Integer.MAX_VALUE;
      int theirs = b < other.keys.length ? other.keys[b] : Integer.MAX_VALUE;
      allKeys[size] = Math.min(own, theirs);
      allCounts[size] = (own <= theirs ? counts[a++] : 0) + (theirs <= own ? other.counts[b++] : 0);
    }
    return new TallySnapshot(
        grid,
        Arrays.copyOf(allKeys, size),
        Arrays.copyOf(allCounts, size),
        sums.plus(other.sums),
        extremes.plus(other.extremes));
  }

  /**
   * Returns the figures of a whole run.
   *
   * @throws IllegalArgumentException if the trials that chose the grid can't be among these
   */
  public Summary summary() {
    for (double seen : grid.repeated) {
      require(seen >= extremes.min && seen <= extremes.max);
    }
    return new Tally(this).summary();
  }

  private static long add(long total, long count) {
    require(count >= 0 && count <= MOST_TRIALS - total);
    return total + count;
  }

  private static void require(boolean possible) {
    if (!possible) {
      throw new IllegalArgumentException("a tally's figures contradict each other");
    }
  }
}
