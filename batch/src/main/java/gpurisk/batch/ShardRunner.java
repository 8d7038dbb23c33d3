package gpurisk.batch;

import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/**
 * One slot of a job, on its way. It can be paused between blocks of trials, saved, and taken up by
 * another process. Points run side by side, so that no core waits while one is compiled or summed
 * up.
 */
public final class ShardRunner {
  /** Room for one output's tally, a recorder and a summary, several times over. */
  private static final long BYTES_AN_OUTPUT = 3 << 20;

  private final BatchJob job;
  private final ShardIndex slot;
  private final Workers workers;
  private final Deque<ShardIndex.Range> waiting;
  private final Map<Integer, PointRun> begun = new ConcurrentHashMap<>();
  private final Map<Integer, PointResult> finished = new ConcurrentHashMap<>();

  /** Saved trials of points that this process has not got to yet. */
  private final Map<Integer, PointResult.Counted> saved = new ConcurrentHashMap<>();

  private String stateName = "";
  private boolean announced;

  public ShardRunner(BatchJob job, ShardIndex slot) {
    this.job = job;
    this.slot = slot;
    workers = job.evaluator().workers();
    waiting =
        new ConcurrentLinkedDeque<>(slot.ranges(job.sweep.size(), job.stamp.settings().trials()));
  }

  /**
   * Takes up what {@link #save} wrote.
   *
   * @param name what messages call it
   * @throws BadInput if it is damaged, or from other work or another version
   */
  public void resume(String name, InputStream in) throws IOException {
    Shard state = Envelope.STATE.read(name, in, ShardFormat::read);
    stateName = name;
    ShardIndex its = new ShardIndex(state.slots.nextSetBit(1), state.count);
    Optional<String> difference = state.stamp.differenceFrom(job.stamp);
    if (difference.isPresent() || !its.equals(slot)) {
      throw foreign(difference.orElse("it is of shard " + its + ", not " + slot));
    }
    for (ShardIndex.Range range : waiting) {
      PointResult piece = state.pieces.get(range.point());
      if (piece instanceof PointResult.Counted some && some.trials() != range.to() - range.from()) {
        if (some.trials() > range.to() - range.from() || some.trials() % Workers.BLOCK != 0) {
          throw foreign("its trials don't fit");
        }
        saved.put(range.point(), some);
      } else if (piece != null) {
        finished.put(range.point(), piece);
      }
    }
    waiting.removeIf(range -> finished.containsKey(range.point()));
    if (isDone() && slot.equals(ShardIndex.WHOLE)) {
      try {
        var _ = job.result(shard());
      } catch (IllegalArgumentException e) {
        throw new BadInput(name, "is damaged: " + e.getMessage());
      }
    }
  }

  /** Writes the progress so far. It must not be called during {@link #advance}. */
  public void save(OutputStream out) throws IOException {
    SortedMap<Integer, PointResult> pieces = new TreeMap<>(finished);
    pieces.putAll(saved);
    begun.forEach((point, part) -> pieces.put(point, part.soFar()));
    Envelope.STATE.write(out, body -> ShardFormat.write(body, shard(pieces, Optional.empty())));
  }

  public boolean isDone() {
    return waiting.isEmpty();
  }

  /** Runs until it is done or told to stop. It always gets a little further. */
  public void advance(BooleanSupplier stop) {
    announce();
    long room =
        Runtime.getRuntime().maxMemory() / (BYTES_AN_OUTPUT * job.compiled.outputs().size() + 1);
    int count = Math.clamp(Math.min(room, waiting.size()), 1, workers.threads());
    AtomicReference<Throwable> failure = new AtomicReference<>();
    BooleanSupplier halt = () -> failure.get() != null || stop.getAsBoolean();
    List<Thread> lanes = new ArrayList<>();
    for (int lane = 0; lane < count; lane++) {
      Workers own = workers.some((workers.threads() + lane) / count);
      lanes.add(
          Thread.ofPlatform()
              .daemon()
              .uncaughtExceptionHandler((_, thrown) -> failure.compareAndSet(null, thrown))
              .start(() -> runLane(own, halt)));
    }
    try {
      for (Thread lane : lanes) {
        lane.join();
      }
    } catch (InterruptedException e) {
      failure.set(new IllegalStateException("the run was interrupted", e));
      Thread.currentThread().interrupt();
    }
    Throwable thrown = failure.get();
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown != null) {
      throw (RuntimeException) thrown;
    }
  }

  /** Returns what it gave, once it is done. */
  public Shard shard() {
    return shard(
        new TreeMap<>(finished), slot.index() == 1 ? Optional.of(job.recipe()) : Optional.empty());
  }

  private Shard shard(SortedMap<Integer, PointResult> pieces, Optional<JobDefinition> recipe) {
    BitSet slots = new BitSet();
    slots.set(slot.index());
    return new Shard(job.stamp, slot.count(), slots, recipe, pieces);
  }

  private void announce() {
    if (!announced) {
      announced = true;
      workers.plan(
          waiting.stream().mapToLong(range -> range.to() - range.from()).sum()
              - saved.values().stream().mapToLong(PointResult.Counted::trials).sum());
    }
  }

  private void runLane(Workers own, BooleanSupplier stop) {
    for (ShardIndex.Range range = waiting.poll(); range != null; ) {
      Optional<PointResult> piece = run(range, own, stop);
      if (piece.isEmpty()) {
        waiting.addFirst(range);
        return;
      }
      begun.remove(range.point());
      finished.put(range.point(), piece.get());
      range = stop.getAsBoolean() ? null : waiting.poll();
    }
  }

  private Optional<PointResult> run(ShardIndex.Range range, Workers own, BooleanSupplier stop) {
    PointResult.Counted earlier = saved.remove(range.point());
    PointRun part = begun.get(range.point());
    try {
      if (part == null) {
        part = new PointRun(job, range, own, earlier);
        begun.put(range.point(), part);
      }
      return part.advance(stop);
    } catch (BadInput refused) {
      return Optional.of(new PointResult.Failed(range.from(), refused.problems()));
    } catch (IllegalArgumentException e) {
      throw part == null && earlier != null ? foreign(ShardMerger.OTHER_DRAWS) : e;
    }
  }

  private BadInput foreign(String difference) {
    return new BadInput(
        stateName,
        "holds the progress of another run: "
            + difference
            + ". It is left as it is; delete it, or name another file");
  }
}
