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

  long minusInfinities;
  long infinities;
  double min = Double.POSITIVE_INFINITY;
  double max = Double.NEGATIVE_INFINITY;

  public Tally(BucketGrid grid) {
    this.grid = grid;
    small = new PagedCounts();
  }

  /** Starts from trials that were counted before. */
  public Tally(TallySnapshot totals) {
    grid = totals.grid();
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
      int key = grid.key(values[i]);
      buckets.add(key, 1);
      if (small != null && grid.isNearZero(key) && SmallValues.key(values[i]) != 0) {
        small.add(SmallValues.key(values[i]), 1);
      }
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
        new TallySnapshot.Extremes(minusInfinities, infinities, min, max));
  }
}
