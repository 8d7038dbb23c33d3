package gpurisk.analysis.sensitivity;

import gpurisk.engine.run.Workers;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** Runs numbered jobs on the workers, and hands over their results in order on any thread count. */
final class Jobs {
  /** The most numbers that results may hold while they wait. */
  private static final int WAITING = 1 << 22;

  private Jobs() {}

  /**
   * Runs the jobs from 0 up to {@code count}.
   *
   * @param trials how many times one job computes the output, for the progress bar
   * @param size about how many numbers a result holds
   * @param worker makes one thread's function from a job's number to its result
   */
  static <T> void run(
      Workers workers,
      long count,
      long trials,
      int size,
      Supplier<LongFunction<T>> worker,
      ObjLongConsumer<T> inOrder) {
    long span = Math.ceilDiv(trials, Workers.BLOCK) * Workers.BLOCK;
    int round = Math.clamp(WAITING / Math.max(size, 1), 4, 4096);
    for (long start = 0; start < count; start += round) {
      long offset = start;
      AtomicReferenceArray<T> results =
          new AtomicReferenceArray<>((int) Math.min(round, count - start));
      workers.run(
          0,
          results.length() * span,
          () -> {
            LongFunction<T> job = worker.get();
            return (first, _) -> {
              if (first % span == 0) {
                results.set((int) (first / span), job.apply(offset + first / span));
              }
            };
          });
      for (int i = 0; i < results.length(); i++) {
        inOrder.accept(results.get(i), start + i);
      }
    }
  }
}
