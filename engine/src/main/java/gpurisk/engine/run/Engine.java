package gpurisk.engine.run;

import gpurisk.engine.program.TierPolicy;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * What outlives one request: the threads, the generated loops and the choice of tier. Any number of
 * requests may share it.
 *
 * <p>Its threads are the platform's. Virtual ones are not time-sliced, so one long run would keep
 * every other request waiting.
 */
public final class Engine implements AutoCloseable {
  private static final long IDLE_SECONDS = 30;

  private final int threads;
  private final TierPolicy tiers = new TierPolicy();
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          IDLE_SECONDS,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          Thread.ofPlatform().daemon().name("gpurisk-", 1).factory(),
          // Work that comes after the end finds itself cancelled, and so is quickly done.
          (late, _) -> late.run());

  /** Makes an engine that gives each request at most so many threads. */
  public Engine(int threads) {
    this.threads = threads;
  }

  /** Returns all the workers, for a request that nobody watches. */
  public Workers workers() {
    return workers(threads, new Progress());
  }

  /** Returns at most so many workers, for one request. */
  public Workers workers(int most, Progress progress) {
    return new Workers(this, Math.min(most, threads), progress, true);
  }

  /** Starts work on one of its threads. */
  public void start(Runnable work) {
    pool.execute(work);
  }

  public boolean isClosed() {
    return pool.isShutdown();
  }

  /** Cancels every request, and lets the threads end. */
  @Override
  public void close() {
    pool.shutdown();
  }

  TierPolicy tiers() {
    return tiers;
  }
}
