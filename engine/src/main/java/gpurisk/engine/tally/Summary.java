package gpurisk.engine.tally;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * The figures of one output's trials. An infinite trial ranks beyond every other, and makes any
 * mean that includes it infinite. An error is the half-width of a 95% interval.
 */
public final class Summary {
  /** The normal score that leaves 2.5% above it. */
  public static final double Z95 = 1.959963984540054;

  private static final double INFINITY = Double.POSITIVE_INFINITY;

  private final BucketGrid grid;
  private final double[] distances;
  private final long[] cumulative;
  private final long below;
  private final long finite;
  private final long count;
  private final double lowestFinite;
  private final double highestFinite;
  private final double mean;
  private final double sd;

  Summary(Tally tally, double[] distances, long[] cumulative) {
    this.distances = distances;
    this.cumulative = cumulative;
    grid = tally.grid;
    below = tally.minusInfinities;
    finite = cumulative.length == 0 ? 0 : cumulative[cumulative.length - 1];
    count = below + finite + tally.infinities;
    lowestFinite = tally.min;
    highestFinite = tally.max;
    if (finite < count) {
      mean = (below > 0 ? -INFINITY : 0) + (tally.infinities > 0 ? INFINITY : 0);
      sd = INFINITY;
    } else {
      double sum = tally.sum.value();
      double deviation = Math.max(tally.squares.value() - sum * (sum / count), 0);
      mean = grid.centre + sum / count * grid.unit;
      sd = Math.sqrt(deviation / (count - 1)) * grid.unit;
    }
  }

  /** Returns the summary of values that are already in memory. None may be "not a number". */
  public static Summary of(double[] values) {
    Tally tally = new Tally(BucketGrid.of(Arrays.copyOf(values, Math.min(values.length, 4096))));
    Recorder recorder = new Recorder(tally);
    if (recorder.record(values, values.length) >= 0) {
      throw new IllegalArgumentException("a value is not a number");
    }
    recorder.finish();
    return tally.summary();
  }

  /** Returns the error of a share of independent trials, by Wilson's interval. It is never 0. */
  public static double shareError(double share, long trials) {
    double weight = Z95 * Z95 / trials;
    double half = Math.sqrt(weight * share * (1 - share) + weight * weight / 4);
    return (half + weight * Math.abs(share - 0.5)) / (1 + weight);
  }

  public long count() {
    return count;
  }

  /** Tells whether the first trials were all whole numbers. */
  public boolean isWhole() {
    return grid.whole;
  }

  public double mean() {
    return mean;
  }

  public double sd() {
    return sd;
  }

  public double meanError() {
    return Z95 * sd / Math.sqrt((double) count);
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
    long reach = (long) Math.ceil(Z95 * Math.sqrt(count * percent * (100 - percent)) / 100);
    double sampling = Math.max(atRank(rank + reach) - value, value - atRank(rank - reach));
    boolean exact =
        lowestFinite == highestFinite
            || (grid.whole && highestFinite - lowestFinite < BucketGrid.HALF)
            || Arrays.binarySearch(grid.repeated, value) >= 0;
    return sampling + (exact ? 0 : grid.width(value));
  }

  /** Returns the share of trials that are at most this value, to within a bucket. */
  public double shareAtMost(double value) {
    if (value < lowestFinite || value == INFINITY) {
      return value == INFINITY ? 1 : (double) below / count;
    }
    int found = Arrays.binarySearch(distances, grid.bucket(value));
    int last = found >= 0 ? found : -found - 2;
    return (double) (below + (last < 0 ? 0 : cumulative[last])) / count;
  }

  /** Returns the mean of the lowest tenth of trials. It comes from the buckets. */
  public double meanBelowP10() {
    return meanOfRanks(1, rank(10));
  }

  /** Returns the mean of the highest tenth of trials. It comes from the buckets. */
  public double meanAboveP90() {
    return meanOfRanks(count - rank(10) + 1, count);
  }

  private double meanOfRanks(long first, long last) {
    double low = atRank(first);
    double high = atRank(last);
    if (low == high || Double.isInfinite(low) || Double.isInfinite(high)) {
      return low == high ? low : low + high;
    }
    double sum = 0;
    long done = first - below - 1;
    for (int i = indexOf(first); done < last - below; i++) {
      long upTo = Math.min(cumulative[i], last - below);
      sum += distances[i] * ((double) (upTo - done) / (last - first + 1));
      done = upTo;
    }
    return Math.clamp(grid.centre + sum, low, high);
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
    double distance = distances[indexOf(rank)];
    double value = grid.centre + distance;
    int found = Arrays.binarySearch(grid.repeated, value);
    int next = found >= 0 ? found : -found - 1;
    for (int i = Math.min(next, grid.repeated.length - 1); i >= Math.max(next - 1, 0); i--) {
      if (grid.bucket(grid.repeated[i]) == distance) {
        return grid.repeated[i];
      }
    }
    return Math.clamp(value, lowestFinite, highestFinite);
  }

  private int indexOf(long rank) {
    int found = Arrays.binarySearch(cumulative, rank - below);
    return found >= 0 ? found : -found - 1;
  }
}
