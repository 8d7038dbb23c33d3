package gpurisk.problems;

import java.util.concurrent.CancellationException;

/** Lets long work stop. A request is cancelled by interrupting the thread that answers it. */
public final class Cancellation {
  private Cancellation() {}

  /** Throws {@link CancellationException} if this thread is interrupted, which it then still is. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the request was cancelled");
    }
  }
}
