package gpurisk.engine.tally;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * One output's trials in each of several independent scrambles, of which trial i is in number i mod
 * {@link #COUNT}. Each has its sum and a coarse histogram. The spread between them shows how much
 * less the figures vary than those of independent trials would.
 */
public final class Scrambles {
  public static final int COUNT = 8;

  /** So many bits are dropped from an even bucket's number. */
  private static final int DROPPED_BITS = 8;

  /** The even ones, and at each end one for all that is further out and one for infinity. */
  public static final int BINS = ((2 * BucketGrid.HALF) >> DROPPED_BITS) + 4;

  /** By bin, and within it by scramble. */
  private final long[] counts;

  /** Of the distances from the grid's centre, in its unit. */
  private final ExactSum[] sums = new ExactSum[COUNT];

  Scrambles() {
    this(new long[BINS * COUNT], Collections.nCopies(COUNT, BigInteger.ZERO));
  }

  /** Restores them from what {@link #counts} and {@link #sums} gave. */
  public Scrambles(long[] counts, List<BigInteger> sums) {
    TallySnapshot.require(
        counts.length == BINS * COUNT
            && sums.size() == COUNT
            && Arrays.stream(counts).allMatch(count -> count >= 0 && count <= PackedCounts.MOST));
    this.counts = counts.clone();
    for (int i = 0; i < COUNT; i++) {
      this.sums[i] = new ExactSum();
      this.sums[i].addUnits(sums.get(i));
    }
  }

  public long[] counts() {
    return counts.clone();
  }

  public List<BigInteger> sums() {
    return Arrays.stream(sums)
        .map(sum -> Objects.requireNonNullElse(sum.units(), BigInteger.ZERO))
        .toList();
  }

  /** Adds a column that starts at a trial of the first scramble. */
  void record(BucketGrid grid, double[] values, int count) {
    double centre = grid.centre;
    double perBin = 1 / grid.step / (1 << DROPPED_BITS);
    double perUnit = 1 / grid.unit;
    for (int scramble = 0; scramble < COUNT; scramble++) {
      double sum = 0;
      for (int i = scramble; i < count; i += COUNT) {
        double distance = values[i] - centre;
        int bin = Math.clamp((long) (distance * perBin + BINS * 0.5), 1, BINS - 2);
        bin +=
            values[i] == Double.POSITIVE_INFINITY
                ? 1
                : values[i] == Double.NEGATIVE_INFINITY ? -1 : 0;
        counts[bin * COUNT + scramble]++;
        sum += distance * perUnit;
      }
      // The whole run's mean is then infinite too, and has no error to find.
      sums[scramble].add(Double.isFinite(sum) ? sum : 0);
    }
  }

  /** Adds these trials to others, and starts again from none. */
  void moveTo(Scrambles other) {
    Arrays.setAll(other.counts, i -> other.counts[i] + counts[i]);
    Arrays.fill(counts, 0);
    for (int i = 0; i < COUNT; i++) {
      sums[i].moveTo(other.sums[i]);
    }
  }

  Scrambles copy() {
    return new Scrambles(counts, sums());
  }

  Scrambles plus(Scrambles other) {
    Scrambles both = copy();
    other.copy().moveTo(both);
    return both;
  }

  long trials() {
    return Arrays.stream(counts).sum();
  }
}
