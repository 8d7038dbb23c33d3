package gpurisk.engine.run;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.program.Program;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request's share of an {@link Engine}'s threads, used fork/join style. Workers take jobs in
 * order, so a slow core holds nobody up and the work done is always a prefix of the whole.
 *
 * <p>A request is cancelled through its {@link Progress}, or by interrupting its thread. Each
 * worker then ends its job, and the call throws {@link CancellationException}.
 */
public final class Workers {
  /** The trials that a worker takes at once. A range starts at a multiple of it. */
  public static final int BLOCK = 1024;

  /** The most numbers that the results of jobs may hold while they wait for their turn. */
  private static final int MOST_WAITING = 1 << 22;

  /** One thread's part of a range of trials, with its own scratch space. */
  public interface ColumnTask {
    /** Computes one column of trials. */
    void run(long first, int count);

    /** Hands over the results, after the last column. */
    default void finish() {}
  }

  /** One thread's part of some numbered jobs. */
  private record Worker(LongConsumer job, Runnable finish) {}

  private record Failure(long job, Throwable cause) {}

  private final Engine engine;
  private final int threads;
  private final Progress progress;
  private final boolean cancellable;

  Workers(Engine engine, int threads, Progress progress, boolean cancellable) {
    this.engine = engine;
    this.threads = threads;
    this.progress = progress;
    this.cancellable = cancellable;
  }

  public int threads() {
    return threads;
  }

  /** Returns as many of these workers as have room for a program's columns. */
  Workers fitting(Program program) {
    return new Workers(engine, Math.min(threads, fitting(program.bytes())), progress, cancellable);
  }

  /** Returns how many threads may each have scratch space of this size: a sixth of the heap. */
  static int fitting(long bytes) {
    return Math.clamp(Runtime.getRuntime().maxMemory() / 6 / (bytes + 1), 1, Integer.MAX_VALUE);
  }

  /** Returns workers that go on when the request is cancelled, for work that stops by itself. */
  public Workers uncancellable() {
    return new Workers(engine, threads, progress, false);
  }

  public boolean isCancelled() {
    if (Thread.currentThread().isInterrupted() || engine.isClosed()) {
      progress.cancel();
    }
    return progress.isCancelled();
  }

  /** Throws {@link CancellationException} if the request is cancelled. */
  public void checkCancelled() {
    if (isCancelled() && cancellable) {
      throw new CancellationException("the request was cancelled");
    }
  }

  /** Announces trials that are still to be run, for whoever watches the progress. */
  public void expect(long trials) {
    progress.expect(trials);
  }

  /** Compiles for so many trials, with generated code wherever it will repay its cost. */
  public Program compile(List<Expr> roots, long trials) {
    return tiered(Program.of(roots), trials);
  }

  Program tiered(Program plain, long trials) {
    return engine.tiers().choose(plain, trials);
  }

  /**
   * Runs the trials from {@code from} up to {@code to}. If any throw, it throws what the earliest
   * did, whatever the number of threads.
   */
  public void run(long from, long to, Supplier<ColumnTask> tasks) {
    run(from, to, tasks, () -> false);
  }

  /**
   * As {@link #run(long, long, Supplier)}, but asks after each block whether to stop early.
   *
   * @return the end of the trials that were run: at least a block on, and with none left out
   */
  public long run(long from, long to, Supplier<ColumnTask> tasks, BooleanSupplier stop) {
    Supplier<Worker> workers =
        () -> {
          ColumnTask task = tasks.get();
          return new Worker(block -> runBlock(task, from + block * BLOCK, to), task::finish);
        };
    return Math.min(from + BLOCK * runJobs(Math.ceilDiv(to - from, BLOCK), workers, stop), to);
  }

  /**
   * Runs the jobs from 0 up to {@code count}, and hands over their results in order.
   *
   * @param trials what one job adds to the progress
   * @param size about how many numbers a result holds
   * @param worker makes one thread's function from a job's number to its result
   */
  public <T> void map(
      long count,
      long trials,
      int size,
      Supplier<LongFunction<T>> worker,
      ObjLongConsumer<T> inOrder) {
    int round = Math.clamp(MOST_WAITING / Math.max(size, 1), 4, 4096);
    for (long start = 0; start < count; start += round) {
      long offset = start;
      AtomicReferenceArray<T> results =
          new AtomicReferenceArray<>((int) Math.min(round, count - start));
      runJobs(
          results.length(),
          () -> {
            LongFunction<T> own = worker.get();
            return new Worker(
                job -> {
                  results.set((int) job, own.apply(offset + job));
                  progress.add(trials);
                },
                () -> {});
          },
          () -> false);
      for (int i = 0; i < results.length(); i++) {
        inOrder.accept(results.get(i), start + i);
      }
    }
  }

  /**
   * Splits the threads among at most so many lanes, which run side by side. No lane is on this
   * thread, so none meets its interrupt.
   */
  public void inLanes(long most, Consumer<Workers> lane) {
    int count = Math.clamp(most, 1, threads);
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Failure> failure = new AtomicReference<>();
    forkAndJoin(
        count,
        () -> {
          int index = next.getAndIncrement();
          try {
            lane.accept(new Workers(engine, (threads + index) / count, progress, cancellable));
          } catch (RuntimeException | Error e) {
            // The other lanes must not go on for hours towards a result that nobody will see.
            failure.compareAndSet(null, new Failure(index, e));
            progress.cancel();
          }
        },
        () -> {});
    rethrow(failure.get());
  }

  private void runBlock(ColumnTask task, long start, long to) {
    long end = Math.min(start + BLOCK, to);
    for (long first = start; first < end; first += Program.WIDTH) {
      task.run(first, (int) Math.min(Program.WIDTH, end - first));
    }
    progress.add(end - start);
  }

  /** Returns how many of the jobs were run. */
  private long runJobs(long count, Supplier<Worker> workers, BooleanSupplier stop) {
    AtomicLong next = new AtomicLong();
    AtomicReference<Failure> failure = new AtomicReference<>();
    Runnable work =
        () -> {
          long job = next.getAndIncrement();
          if (job >= count) {
            return;
          }
          try {
            Worker worker = workers.get();
            for (; job < count; job = stop.getAsBoolean() ? count : next.getAndIncrement()) {
              checkCancelled();
              worker.job.accept(job);
            }
            worker.finish.run();
          } catch (RuntimeException | Error e) {
            next.set(count);
            failure.accumulateAndGet(
                new Failure(job, e), (old, own) -> old == null || own.job < old.job ? own : old);
          }
        };
    forkAndJoin(Math.clamp(count, 1, threads) - 1, work, work);
    rethrow(failure.get());
    return Math.min(next.get(), count);
  }

  /** Runs one piece of work on so many other threads and another on this one. Neither throws. */
  private void forkAndJoin(int forks, Runnable forked, Runnable own) {
    Semaphore ended = new Semaphore(0);
    for (int i = 0; i < forks; i++) {
      engine.start(
          () -> {
            try {
              forked.run();
            } finally {
              ended.release();
            }
          });
    }
    own.run();
    try {
      ended.acquire(forks);
    } catch (InterruptedException e) {
      progress.cancel();
      ended.acquireUninterruptibly(forks);
      Thread.currentThread().interrupt();
    }
  }

  private static void rethrow(@Nullable Failure failure) {
    if (failure != null && failure.cause instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw (RuntimeException) failure.cause;
    }
  }
}
