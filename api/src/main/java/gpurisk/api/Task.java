package gpurisk.api;

import gpurisk.engine.run.Progress;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A request that a {@link Runner} is answering. Any thread may watch it or cancel it.
 *
 * @param <R> its result
 */
public final class Task<R> {
  private final Progress progress = new Progress();
  private final CompletableFuture<R> outcome = new CompletableFuture<>();
  private final Object lock = new Object();

  /** The thread that is at work on it, while one is. */
  private @Nullable Thread thread;

  Task() {}

  /**
   * Returns the share of its trials that have been run, from 0 to 1. It falls if more are needed.
   */
  public double progress() {
    return progress.share();
  }

  /** Returns how many trials have been run for it. */
  public long trials() {
    return progress.trials();
  }

  /**
   * Stops it: each of its threads ends the block of 1,024 trials that it is on. A request with a
   * state file then saves its progress. This does not wait for either.
   */
  public void cancel() {
    progress.cancel();
    synchronized (lock) {
      if (thread != null) {
        thread.interrupt();
      }
    }
  }

  /** Waits for at most so long, and tells whether it has ended, with a result or without. */
  public boolean await(Duration timeout) throws InterruptedException {
    try {
      var _ = outcome.get(TimeUnit.NANOSECONDS.convert(timeout), TimeUnit.NANOSECONDS);
    } catch (TimeoutException | ExecutionException _) {
      // Whether it ended is all that was asked.
    }
    return outcome.isDone();
  }

  /**
   * Waits for it to end, and returns its result or throws as {@link Runner#run} does. Interrupting
   * this thread cancels it.
   */
  public R get() {
    try {
      var _ = await(Duration.ofDays(Integer.MAX_VALUE));
    } catch (InterruptedException e) {
      cancel();
      Thread.currentThread().interrupt();
    }
    try {
      return outcome.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  void perform(Function<Progress, R> work) {
    setThread(Thread.currentThread());
    try {
      outcome.complete(work.apply(progress));
    } catch (RuntimeException | Error e) {
      outcome.completeExceptionally(new CompletionException(e));
    } finally {
      setThread(null);
    }
  }

  private void setThread(@Nullable Thread own) {
    synchronized (lock) {
      thread = own;
    }
  }
}
