package gpurisk.engine.tally;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tally at rest: what another process needs in order to add to it, or to summarise it. */
public final class TallySnapshot {
  /** Beyond the even buckets, a key is the exponent and leading bits of the distance. */
  static final int FIRST_FAR_KEY = 1 << (BucketGrid.TAIL_BITS + 2);

  private static final int LAST_KEY = (2047 << BucketGrid.TAIL_BITS) - 1;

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
  private final PackedCounts buckets;
  private final Optional<PackedCounts> small;
  private final Sums sums;
  private final Extremes extremes;
  private final Optional<Scrambles> scrambles;
  private final long trials;

  TallySnapshot(
      BucketGrid grid,
      PackedCounts buckets,
      Optional<PackedCounts> small,
      Sums sums,
      Extremes extremes,
      Optional<Scrambles> scrambles) {
    this.grid = grid;
    this.buckets = buckets;
    this.small = small;
    this.sums = sums;
    this.extremes = extremes;
    this.scrambles = scrambles;
    trials = add(add(buckets.total(), extremes.minusInfinities), extremes.infinities);
  }

  /**
   * Restores a tally from its figures.
   *
   * @param small the values near zero by their own size, if every trial was counted so
   * @throws IllegalArgumentException if no trials could have given these
   */
  public static TallySnapshot of(
      BucketGrid grid,
      PackedCounts buckets,
      Optional<PackedCounts> small,
      Sums sums,
      Extremes extremes,
      Optional<Scrambles> scrambles) {
    require(
        buckets.total()
            == buckets.between(-LAST_KEY, -FIRST_FAR_KEY)
                + buckets.between(1 - BucketGrid.HALF, BucketGrid.HALF - 1)
                + buckets.between(FIRST_FAR_KEY, LAST_KEY));
    small.ifPresent(
        counts ->
            require(
                counts.total() <= buckets.between(grid.firstNearZero, grid.lastNearZero)
                    && counts.total()
                        == counts.between(-SmallValues.LAST_KEY, -1)
                            + counts.between(1, SmallValues.LAST_KEY)));
    require(
        buckets.size() == 0
            ? extremes.min == Double.POSITIVE_INFINITY && extremes.max == Double.NEGATIVE_INFINITY
            : Double.isFinite(extremes.min)
                && Double.isFinite(extremes.max)
                && extremes.min <= extremes.max);
    TallySnapshot totals = new TallySnapshot(grid, buckets, small, sums, extremes, scrambles);
    scrambles.ifPresent(each -> require(each.trials() == totals.trials));
    return totals;
  }

  public BucketGrid grid() {
    return grid;
  }

  public PackedCounts buckets() {
    return buckets;
  }

  /** Returns the values near zero by their own size, if every trial was counted so. */
  public Optional<PackedCounts> small() {
    return small;
  }

  public Sums sums() {
    return sums;
  }

  public Extremes extremes() {
    return extremes;
  }

  public Optional<Scrambles> scrambles() {
    return scrambles;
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
    if (!grid.matches(other.grid)) {
      throw new IllegalArgumentException("the tallies have different buckets");
    }
    return new TallySnapshot(
        grid,
        buckets.plus(other.buckets),
        small.flatMap(own -> other.small.map(own::plus)),
        sums.plus(other.sums),
        extremes.plus(other.extremes),
        scrambles.flatMap(own -> other.scrambles.map(own::plus)));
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
    return new Summary(this);
  }

  private static long add(long total, long count) {
    require(count >= 0 && count <= PackedCounts.MOST - total);
    return total + count;
  }

  static void require(boolean possible) {
    if (!possible) {
      throw new IllegalArgumentException("a tally's figures contradict each other");
    }
  }
}
