package gpurisk.engine.run;

import gpurisk.engine.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Runs a range of trials fork/join style: it forks a virtual thread for each worker, and joins them
 * all. Workers take blocks in order, so a slow core holds nobody up and the work done is always a
 * prefix of the range.
 */
public final class Workers {
  /** The trials that a worker takes at once. A range starts at a multiple of it. */
  public static final int BLOCK = 1024;

  /** One thread's part of a job, with its own scratch space. */
  public interface Task {
    /** Computes one column of trials. */
    void run(long first, int count);

    /** Hands over the results, after the last column. */
    default void finish() {}
  }

  private record Failure(long block, Throwable cause) {}

  private final int threads;
  private final AtomicLong planned;
  private final AtomicLong done;

  public Workers(int threads) {
    this(threads, new AtomicLong(), new AtomicLong());
  }

  private Workers(int threads, AtomicLong planned, AtomicLong done) {
    this.threads = threads;
    this.planned = planned;
    this.done = done;
  }

  public int threads() {
    return threads;
  }

  /** Returns so many of these workers, for one of several jobs that share a progress bar. */
  public Workers some(int count) {
    return new Workers(count, planned, done);
  }

  /** Announces trials that are still to be run, for whoever watches the progress. */
  public void plan(long trials) {
    planned.addAndGet(trials);
  }

  /** Returns the share of the announced trials that have been run. */
  public double progress() {
    return Math.min(1, (double) done.get() / Math.max(planned.get(), 1));
  }

  /**
   * Runs the trials from {@code from} up to {@code to}. If any throw, it throws what the earliest
   * did, whatever the number of threads.
   */
  public void run(long from, long to, Supplier<Task> tasks) {
    run(from, to, tasks, () -> false);
  }

  /**
   * As {@link #run(long, long, Supplier)}, but asks after each block whether to stop early.
   *
   * @return the end of the trials that were run: at least a block on, and with none left out
   */
  public long run(long from, long to, Supplier<Task> tasks, BooleanSupplier stop) {
    AtomicLong next = new AtomicLong(from);
    AtomicReference<Failure> failure = new AtomicReference<>();
    List<Thread> forks = new ArrayList<>();
    for (long i = 0; i < Math.min(threads, Math.ceilDiv(to - from, BLOCK)); i++) {
      forks.add(Thread.startVirtualThread(() -> work(next, to, tasks, stop, failure)));
    }
    try {
      for (Thread fork : forks) {
        fork.join();
      }
    } catch (InterruptedException e) {
      next.set(to);
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the run was interrupted", e);
    }
    Failure failed = failure.get();
    if (failed != null) {
      if (failed.cause instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) failed.cause;
    }
    return Math.min(next.get(), to);
  }

  private void work(
      AtomicLong next,
      long to,
      Supplier<Task> tasks,
      BooleanSupplier stop,
      AtomicReference<Failure> failure) {
    long block = next.getAndAdd(BLOCK);
    if (block >= to) {
      return;
    }
    try {
      Task task = tasks.get();
      for (; block < to; block = stop.getAsBoolean() ? to : next.getAndAdd(BLOCK)) {
        long end = Math.min(block + BLOCK, to);
        for (long first = block; first < end; first += Program.WIDTH) {
          task.run(first, (int) Math.min(Program.WIDTH, end - first));
        }
        done.addAndGet(end - block);
      }
      task.finish();
    } catch (RuntimeException | Error e) {
      next.set(to);
      failure.accumulateAndGet(
          new Failure(block, e), (old, own) -> old == null || own.block < old.block ? own : old);
    }
  }
}
