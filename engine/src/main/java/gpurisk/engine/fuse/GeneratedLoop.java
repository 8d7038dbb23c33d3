package gpurisk.engine.fuse;

import java.util.concurrent.atomic.AtomicLong;

/**
 * A generated loop, and whether the JIT has compiled it yet. Until then it is many times slower
 * than plain kernels, so it gets only a share of the time: enough to be noticed, while they do the
 * work. Both give the same bits, so the clock decides nothing but the speed.
 */
public final class GeneratedLoop {
  /** The plain kernels get this many times the time of a loop that is not yet compiled. */
  private static final int PLAIN_SHARE = 3;

  private final FusedLoop code;
  private final AtomicLong credit = new AtomicLong(-1);
  private volatile long fastestPlain = Long.MAX_VALUE;
  private volatile boolean proven;

  GeneratedLoop(FusedLoop code, boolean proven) {
    this.code = code;
    this.proven = proven;
  }

  public FusedLoop code() {
    return code;
  }

  /**
   * Does some work one way or the other.
   *
   * @param isFull whether the columns are full, since the plain way stops at the last trial
   */
  public void choose(Runnable generated, Runnable plain, boolean isFull) {
    if (proven) {
      generated.run();
    } else if (isFull) {
      race(generated, plain);
    } else {
      plain.run();
    }
  }

  private void race(Runnable generated, Runnable plain) {
    boolean trying = credit.get() > 0;
    long start = System.nanoTime();
    (trying ? generated : plain).run();
    long elapsed = System.nanoTime() - start;
    credit.addAndGet(trying ? -PLAIN_SHARE * elapsed : elapsed);
    if (!trying) {
      fastestPlain = Math.min(fastestPlain, elapsed);
    } else if (elapsed < fastestPlain) {
      proven = true;
    }
  }
}
