package gpurisk.engine.run;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.program.Machine;
import gpurisk.engine.program.Program;
import gpurisk.engine.sample.DrawSampler;
import gpurisk.engine.tally.BucketGrid;
import gpurisk.engine.tally.Recorder;
import gpurisk.engine.tally.Summary;
import gpurisk.engine.tally.Tally;
import gpurisk.engine.tally.TallySnapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Runs trials and tallies their outputs. Ranges of trials may be added in any order. */
public final class TallyingRun {
  /** The first trials, which choose each output's buckets. */
  public static final int PILOT = 4096;

  /** The pilot is kept only if the heap has room for so many, as a sweep runs several at once. */
  private static final int ROOM_FOR_PILOTS = 16;

  /**
   * A run this short has its tier chosen once. A longer one may be stopped early, or be a shard.
   */
  private static final int SHORT_RUN = 1 << 15;

  private final Program plain;
  private final DrawSampler sampler;
  private final Workers workers;
  private final int faults;
  private final List<Tally> tallies = new ArrayList<>();
  private final AtomicLongArray counts;

  /** Each root's values in the first trials, or none if there is no room to keep them. */
  private final double[][] pilot;

  private Program program;

  /** The trials still to run of those that {@link #program} was chosen for. */
  private long tieredFor;

  /**
   * Compiles the expressions and looks at the first trials, without counting them yet.
   *
   * @param faults each stops the run in a trial where it is not 0
   * @param counted the trials where each is not 0 are counted
   * @param trials the whole run's number of trials
   */
  public TallyingRun(
      List<Expr> outputs,
      List<Expr> faults,
      List<Expr> counted,
      DrawSampler sampler,
      long trials,
      Workers workers) {
    List<Expr> roots = new ArrayList<>(outputs);
    roots.addAll(faults);
    roots.addAll(counted);
    this.plain = Program.of(roots);
    this.sampler = sampler;
    this.workers = workers;
    this.faults = faults.size();
    this.counts = new AtomicLongArray(counted.size());
    int kept =
        Workers.fitting((long) Double.BYTES * PILOT * roots.size()) >= ROOM_FOR_PILOTS
            ? roots.size()
            : 0;
    int count = (int) Math.min(trials, PILOT);
    tieredFor = Math.min(trials, SHORT_RUN);
    program = workers.tiered(plain, tieredFor);
    double[][] first =
        TrialValues.of(program, Math.max(kept, outputs.size()), sampler, 0, count, workers);
    for (int i = 0; i < outputs.size(); i++) {
      tallies.add(new Tally(BucketGrid.of(first[i]), sampler.hasScrambles()));
    }
    pilot = Arrays.copyOf(first, kept);
  }

  /**
   * Adds the trials from {@code from}, a multiple of {@link Workers#BLOCK}, up to {@code to}.
   *
   * @throws TrialFault for the first of them that fails
   */
  public void run(long from, long to) {
    run(from, to, () -> false);
  }

  /** As {@link #run(long, long)}, but may stop early. Returns the end of the trials added. */
  public long run(long from, long to, BooleanSupplier stop) {
    if (to - from > tieredFor) {
      program = workers.tiered(plain, to - from);
    }
    tieredFor = Math.max(tieredFor - (to - from), 0);
    int sets = Workers.fitting((long) Recorder.BYTES * tallies.size());
    Map<Integer, Recorder[]> recorders = new ConcurrentHashMap<>();
    AtomicInteger parts = new AtomicInteger();
    return workers
        .fitting(program)
        .run(
            from,
            to,
            () ->
                new Part(
                    program, recorders.computeIfAbsent(parts.getAndIncrement() % sets, _ -> set())),
            stop);
  }

  /** Returns a recorder for each output. Each thread has its own set, if the heap has room. */
  private Recorder[] set() {
    return tallies.stream().map(Recorder::new).toArray(Recorder[]::new);
  }

  /** Forgets the trials added so far. */
  public void clear() {
    tallies.replaceAll(tally -> new Tally(tally.grid(), sampler.hasScrambles()));
    for (int i = 0; i < counts.length(); i++) {
      counts.set(i, 0);
    }
  }

  /**
   * Puts trials that were counted before in place of those added so far.
   *
   * @throws IllegalArgumentException if this simulation's first trials are not theirs
   */
  public void restore(List<TallySnapshot> outputs, long[] counted) {
    if (outputs.size() != tallies.size()
        || !IntStream.range(0, outputs.size())
            .allMatch(i -> outputs.get(i).grid().matches(tallies.get(i).grid()))) {
      throw new IllegalArgumentException("the tallies have different buckets");
    }
    for (int i = 0; i < tallies.size(); i++) {
      tallies.set(i, new Tally(outputs.get(i)));
    }
    for (int i = 0; i < counted.length; i++) {
      counts.set(i, counted[i]);
    }
  }

  public TallySnapshot totals(int output) {
    return tallies.get(output).totals();
  }

  public Summary summary(int output) {
    return tallies.get(output).summary();
  }

  public long count(int counted) {
    return counts.get(counted);
  }

  private final class Part implements Workers.ColumnTask {
    private final Machine machine;
    private final Recorder[] recorders;
    private final long[] own = new long[counts.length()];

    Part(Program program, Recorder[] recorders) {
      machine = new Machine(program, sampler);
      this.recorders = recorders;
    }

    @Override
    public void run(long first, int count) {
      if (pilot.length > 0 && first + count <= pilot[0].length) {
        for (int root = 0; root < pilot.length; root++) {
          System.arraycopy(pilot[root], (int) first, machine.result(root), 0, count);
        }
      } else {
        machine.run(first, count);
      }
      int failedAt = count;
      int failed = -1;
      for (int check = 0; check < faults + recorders.length; check++) {
        int at =
            check < faults
                ? firstRaised(machine.result(recorders.length + check), count)
                : recorders[check - faults].record(machine.result(check - faults), count);
        if (at >= 0 && at < failedAt) {
          failedAt = at;
          failed = check;
        }
      }
      if (failed >= 0) {
        throw new TrialFault(failed, first + failedAt);
      }
      for (int i = 0; i < own.length; i++) {
        own[i] += raised(machine.result(recorders.length + faults + i), count);
      }
    }

    @Override
    public void finish() {
      Arrays.stream(recorders).forEach(Recorder::flush);
      for (int i = 0; i < own.length; i++) {
        counts.addAndGet(i, own[i]);
      }
    }
  }

  private static int firstRaised(double[] flags, int count) {
    for (int i = 0; i < count; i++) {
      if (flags[i] != 0) {
        return i;
      }
    }
    return -1;
  }

  private static int raised(double[] flags, int count) {
    int raised = 0;
    for (int i = 0; i < count; i++) {
      raised += flags[i] != 0 ? 1 : 0;
    }
    return raised;
  }
}
