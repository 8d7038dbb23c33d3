package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.Lazy;
import gpurisk.models.declare.ModelInputs;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Serves the demand from the pools that are live. Each carries the same share of what it could. */
final class Dispatch {
  /** Divides in place of 0, where the dividend is 0 too. */
  private static final double NEARLY_NONE = 1e-100;

  private final ModelInputs in;
  private final List<Capacity> pools;
  private final Lazy<Expr> live = new Lazy<>(this::mostLive);
  private final Lazy<Expr> whileLive = new Lazy<>(this::capacityWhileLive);
  private final Lazy<Optional<LoadProfile>> profile = new Lazy<>(this::readProfile);

  /** Takes the pools that have GPUs. */
  Dispatch(ModelInputs in, List<Capacity> pools) {
    this.in = in;
    this.pools = pools;
  }

  /** Returns L, the share of the month in which any pool is live. */
  Expr live() {
    return live.get();
  }

  /** Returns the most useful hours that could be served. */
  Expr capacity() {
    return live().times(whileLive.get()).times(ceiling());
  }

  FactoredSum useful() {
    return inHours()
        ? FactoredSum.whole(live().times(served()))
        : busyShare(pools.getFirst()).times(pools.getFirst().full());
  }

  FactoredSum demanded() {
    return (inHours()
            ? FactoredSum.whole(wanted())
            : FactoredSum.whole(wanted()).times(pools.getFirst().full()))
        .plus(burst());
  }

  /** Returns demanded less useful, taken apart so that it is exactly 0 when all is served. */
  FactoredSum unserved() {
    FactoredSum unserved =
        inHours()
            ? FactoredSum.whole(wanted().minus(useful().value()))
            : FactoredSum.whole(wanted().minus(busyShare(pools.getFirst()).value()))
                .times(pools.getFirst().full());
    return unserved.plus(burst());
  }

  /** Returns a pool's live * load. */
  FactoredSum busyShare(Capacity pool) {
    return FactoredSum.whole(pool.live().times(load(pool)));
  }

  /**
   * Tells whether the hours differ within a month, or some capacity is held back for those that
   * might.
   */
  boolean hasPeaks() {
    return Stream.of("profile", "hourly_spread", "load_ceiling")
        .anyMatch(key -> in.has("demand." + key));
  }

  private Expr load(Capacity pool) {
    if (!inHours()) {
      return wanted().min(pool.availability());
    }
    // The forms agree but for rounding. Stored results of a lone cluster have the first one's bits.
    return pools.size() == 1 && pools.getFirst().in().isFirst() && !hasPeaks()
        ? wanted().dividedBy(pool.full()).min(pool.availability())
        : served().dividedBy(whileLive.get().max(NEARLY_NONE)).min(1).times(pool.availability());
  }

  /** Returns the useful hours of a month that is live throughout. */
  private Expr served() {
    Expr limit = whileLive.get().times(ceiling());
    if (in.has("demand.hourly_spread")) {
      return LognormalLoad.served(wanted(), limit, in.get("demand.hourly_spread"));
    }
    return profile
        .get()
        .map(levels -> levels.served(wanted(), limit))
        .orElseGet(() -> wanted().min(limit));
  }

  private Expr mostLive() {
    return pools.stream().map(Capacity::live).reduce(Expr::max).orElseThrow();
  }

  /** Returns the pools' capacity over L. */
  private Expr capacityWhileLive() {
    Function<Capacity, Expr> whole = pool -> pool.full().times(pool.availability());
    return pools.size() == 1
        ? whole.apply(pools.getFirst())
        : pools.stream()
            .map(pool -> whole.apply(pool).times(pool.live()))
            .reduce(Expr::plus)
            .orElseThrow()
            .dividedBy(live().max(NEARLY_NONE));
  }

  private Optional<LoadProfile> readProfile() {
    return in.has("demand.profile")
        ? Optional.of(in.levels("demand.profile"))
            .filter(levels -> levels.length > 0)
            .map(LoadProfile::new)
        : Optional.empty();
  }

  private Expr ceiling() {
    return in.has("demand.load_ceiling") ? in.get("demand.load_ceiling") : in.graph().constant(1);
  }

  private boolean inHours() {
    return in.has("demand.useful_gpu_hours_per_month");
  }

  private Expr wanted() {
    return in.get(inHours() ? "demand.useful_gpu_hours_per_month" : "demand.utilization");
  }

  private FactoredSum burst() {
    return FactoredSum.of(in.get("demand.burst_gpu_hours_per_month"));
  }
}
