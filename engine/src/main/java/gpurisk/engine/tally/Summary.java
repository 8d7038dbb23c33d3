package gpurisk.engine.tally;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one output's trials. An infinite trial ranks beyond every other, and makes any
 * mean that includes it infinite. An error is the half-width of a 95% interval.
 */
public final class Summary {
  /** The normal score that leaves 2.5% above it. */
  public static final double Z95 = 1.959963984540054;

  private static final double INFINITY = Double.POSITIVE_INFINITY;

  private final BucketGrid grid;
  private final PackedCounts buckets;

  /** Null unless the output spans orders of magnitude: the grid serves any other well enough. */
  private final @Nullable SmallValues small;

  private final boolean coarse;
  private final long below;
  private final long finite;
  private final long count;
  private final double lowestFinite;
  private final double highestFinite;
  private final double mean;
  private final double sd;
  private final EffectiveTrials effective;

  Summary(TallySnapshot totals) {
    TallySnapshot.Extremes extremes = totals.extremes();
    grid = totals.grid();
    buckets = totals.buckets();
    below = extremes.minusInfinities();
    finite = buckets.total();
    count = totals.trials();
    effective = new EffectiveTrials(count, totals.scrambles());
    lowestFinite = extremes.min();
    highestFinite = extremes.max();
    small =
        totals
            .small()
            .filter(counts -> !isExact() && SmallValues.crowd(grid, counts, finite))
            .map(counts -> new SmallValues(grid, buckets, counts))
            .orElse(null);
    coarse = totals.small().isEmpty() && !isExact() && SmallValues.crowdInGrid(grid, buckets);
    if (finite < count) {
      mean = (below > 0 ? -INFINITY : 0) + (extremes.infinities() > 0 ? INFINITY : 0);
      sd = INFINITY;
    } else {
      double sum = ExactSum.value(totals.sums().plain());
      double deviation = Math.max(ExactSum.value(totals.sums().squares()) - sum * (sum / count), 0);
      mean = grid.centre + sum / count * grid.unit;
      sd = Math.sqrt(deviation / (count - 1)) * grid.unit;
    }
  }

  /** Returns the summary of values that are already in memory. None may be "not a number". */
  public static Summary of(double[] values) {
    Tally tally =
        new Tally(BucketGrid.of(Arrays.copyOf(values, Math.min(values.length, 4096))), false);
    Recorder recorder = new Recorder(tally);
    if (recorder.record(values, values.length) >= 0) {
      throw new IllegalArgumentException("a value is not a number");
    }
    recorder.flush();
    return tally.summary();
  }

  /** Returns the error of a share of independent trials, by Wilson's interval. It is never 0. */
  public static double shareError(double share, double trials) {
    double weight = Z95 * Z95 / trials;
    double half = Math.sqrt(weight * share * (1 - share) + weight * weight / 4);
    return (half + weight * Math.abs(share - 0.5)) / (1 + weight);
  }

  /** Returns the error of the share of its trials that are below some value. */
  public double errorOfShareBelow(double share) {
    return shareError(share, effective.ofShare(share));
  }

  public double errorOfShareAbove(double share) {
    return shareError(share, effective.ofShare(1 - share));
  }

  public long count() {
    return count;
  }

  /** Tells whether the first trials were all whole numbers. */
  public boolean isWhole() {
    return grid.whole;
  }

  /**
   * Tells whether it spans orders of magnitude, but has trials whose small values were counted only
   * on the grid. Its percentiles near zero then have large errors.
   */
  public boolean isCoarseNearZero() {
    return coarse;
  }

  public double mean() {
    return mean;
  }

  public double sd() {
    return sd;
  }

  public double meanError() {
    return Z95 * sd / Math.sqrt(effective.ofMean(sd / grid.unit));
  }

  public double min() {
    return atRank(1);
  }

  public double max() {
    return atRank(count);
  }

  /** Returns the value that this percentage of trials do not exceed, by nearest rank. */
  public double percentile(double percent) {
    return atRank(rank(percent));
  }

  /** Returns a percentile's sampling error, from the ranks around it, plus its storage error. */
  public double percentileError(double percent) {
    long rank = rank(percent);
    double value = atRank(rank);
    if (Double.isInfinite(value)) {
      return INFINITY;
    }
    double ratio = (double) count / effective.near(percent / 100);
    long reach = (long) Math.ceil(Z95 * Math.sqrt(count * percent * (100 - percent) * ratio) / 100);
    double sampling = Math.max(atRank(rank + reach) - value, value - atRank(rank - reach));
    return sampling + storageError(value);
  }

  private double storageError(double value) {
    boolean nearZero = grid.isNearZero(grid.key(value));
    if (isExact() || (grid.repeats(value) && !(coarse && nearZero))) {
      return 0;
    }
    return small != null && nearZero
        ? Math.scalb(Math.abs(value), -SmallValues.BITS)
        : grid.width(value);
  }

  private boolean isExact() {
    return lowestFinite == highestFinite
        || (grid.whole
            && lowestFinite == Math.rint(lowestFinite)
            && highestFinite == Math.rint(highestFinite)
            && highestFinite - lowestFinite < BucketGrid.HALF);
  }

  /** Returns the share of trials that are at most this value, to within a bucket. */
  public double shareAtMost(double value) {
    if (value < lowestFinite || value == INFINITY) {
      return value == INFINITY ? 1 : (double) below / count;
    }
    int key = grid.key(value);
    long upTo = small != null && grid.isNearZero(key) ? small.upTo(value) : buckets.upTo(key);
    return (double) (below + upTo) / count;
  }

  /** Returns the mean of the lowest tenth of trials. It comes from the buckets. */
  public double meanBelowP10() {
    return meanOfRanks(1, rank(10));
  }

  /** Returns the mean of the highest tenth of trials. It comes from the buckets. */
  public double meanAboveP90() {
    return meanOfRanks(count - rank(10) + 1, count);
  }

  /** Returns the mean of so many of the lowest trials, likewise. */
  public double meanOfLowest(long trials) {
    return meanOfRanks(1, trials);
  }

  private double meanOfRanks(long first, long last) {
    double low = atRank(first);
    double high = atRank(last);
    if (low == high || Double.isInfinite(low) || Double.isInfinite(high)) {
      return low == high ? low : low + high;
    }
    // The centre may dwarf a wide output's tail, and would round it away.
    double origin = small == null ? grid.centre : 0;
    double sum = small == null ? 0 : small.partOfMean(first - below, last - below);
    long done = first - below - 1;
    for (PackedCounts.Cursor bucket = buckets.atRank(first - below);
        done < last - below;
        bucket.next()) {
      long upTo = Math.min(bucket.cumulative(), last - below);
      if (small == null || !grid.isNearZero(bucket.key())) {
        double value = (grid.centre - origin) + grid.distance(bucket.key());
        sum += value * ((double) (upTo - done) / (last - first + 1));
      }
      done = upTo;
    }
    return Math.clamp(origin + sum, low, high);
  }

  private long rank(double percent) {
    return BigDecimal.valueOf(percent)
        .multiply(BigDecimal.valueOf(count))
        .movePointLeft(2)
        .setScale(0, RoundingMode.CEILING)
        .longValue();
  }

  private double atRank(long wanted) {
    long rank = Math.clamp(wanted, 1, count);
    if (rank <= below || rank > below + finite) {
      return rank <= below ? -INFINITY : INFINITY;
    }
    if (rank == below + 1 || rank == below + finite) {
      return rank == below + 1 ? lowestFinite : highestFinite;
    }
    int key = buckets.atRank(rank - below).key();
    if (small != null && grid.isNearZero(key)) {
      int fine = small.keyAt(rank - below);
      return standIn(
          SmallValues.value(fine),
          seen -> SmallValues.key(seen) == fine && grid.isNearZero(grid.key(seen)));
    }
    return standIn(grid.centre + grid.distance(key), seen -> grid.key(seen) == key);
  }

  /** Returns a repeated value that shares a value's bucket, or else the value. */
  private double standIn(double value, DoublePredicate inBucket) {
    int found = Arrays.binarySearch(grid.repeated, value);
    int next = found >= 0 ? found : -found - 1;
    for (int i = Math.min(next, grid.repeated.length - 1); i >= Math.max(next - 1, 0); i--) {
      if (inBucket.test(grid.repeated[i])) {
        return grid.repeated[i];
      }
    }
    return Math.clamp(value, lowestFinite, highestFinite);
  }
}
