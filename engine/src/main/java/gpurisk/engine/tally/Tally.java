package gpurisk.engine.tally;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of one output's trials: a count for each bucket, however many trials there are. All
 * of it is counts and exact sums, so the order in which trials arrive changes nothing. Threads add
 * to it through a {@link Recorder}.
 */
public final class Tally {
  final BucketGrid grid;
  final ExactSum sum = new ExactSum();
  final ExactSum squares = new ExactSum();
  final PagedCounts buckets = new PagedCounts();

  /** The values near zero again, by their own size. Null if earlier trials were not so counted. */
  private final @Nullable PagedCounts small;

  final @Nullable Scrambles scrambles;
  long minusInfinities;
  long infinities;
  double min = Double.POSITIVE_INFINITY;
  double max = Double.NEGATIVE_INFINITY;

  /** Starts from no trials, and counts each scramble's apart too if there are any. */
  public Tally(BucketGrid grid, boolean hasScrambles) {
    this.grid = grid;
    scrambles = hasScrambles ? new Scrambles() : null;
    small = new PagedCounts();
  }

  /** Starts from trials that were counted before. */
  public Tally(TallySnapshot totals) {
    grid = totals.grid();
    scrambles = totals.scrambles().map(Scrambles::copy).orElse(null);
    buckets.addAll(totals.buckets());
    PagedCounts earlier = new PagedCounts();
    totals.small().ifPresent(earlier::addAll);
    small = totals.small().isPresent() ? earlier : null;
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

  /** Counts finite values in their buckets. */
  synchronized void count(double[] values, int count) {
    for (int i = 0; i < count; i++) {
      count(values[i], 1);
    }
  }

  /** Counts so many trials of one finite value. */
  synchronized void count(double value, long trials) {
    int key = grid.key(value);
    buckets.add(key, trials);
    if (small != null && grid.isNearZero(key) && SmallValues.key(value) != 0) {
      small.add(SmallValues.key(value), trials);
    }
  }

  /** Returns the figures of the trials so far. */
  public Summary summary() {
    return new Summary(totals());
  }

  /** Returns a copy of all that has been counted so far. */
  public synchronized TallySnapshot totals() {
    return new TallySnapshot(
        grid,
        buckets.packed(),
        Optional.ofNullable(small).map(PagedCounts::packed),
        new TallySnapshot.Sums(sum.units(), squares.units()),
        new TallySnapshot.Extremes(minusInfinities, infinities, min, max),
        Optional.ofNullable(scrambles).map(Scrambles::copy));
  }
}
