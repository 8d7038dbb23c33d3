package gpurisk.engine.run;

import java.util.concurrent.atomic.AtomicLong;

/** How far one request has got, and whether it is still wanted. Any thread may use it. */
public final class Progress {
  private final AtomicLong expected = new AtomicLong();
  private final AtomicLong done = new AtomicLong();
  private volatile boolean cancelled;

  /** Returns the share of the trials announced so far that have been run. */
  public double share() {
    return Math.min(1, (double) done.get() / Math.max(expected.get(), 1));
  }

  /** Returns how many trials have been run. */
  public long trials() {
    return done.get();
  }

  /** Makes each worker stop at the end of its block. */
  public void cancel() {
    cancelled = true;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  void expect(long trials) {
    expected.addAndGet(trials);
  }

  void add(long trials) {
    done.addAndGet(trials);
  }
}
