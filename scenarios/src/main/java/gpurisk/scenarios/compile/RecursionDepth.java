package gpurisk.scenarios.compile;

import gpurisk.problems.BadInput;
import gpurisk.problems.Cancellation;
import gpurisk.problems.Code;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/**
 * Keeps the compiler within its thread's stack. Names may refer to each other 10,000 deep, but
 * hardly any scenario does so. The work therefore starts on the caller's thread, and only one that
 * goes deep starts again on a thread with a large stack.
 */
final class RecursionDepth {
  /** A level takes up to a few dozen frames, so these fit in a quarter of the usual stack. */
  private static final int SHALLOW = 80;

  /** Only the part of this that is used takes memory. */
  private static final long DEEP_STACK_BYTES = 1L << 29;

  private static final class TooDeep extends RuntimeException {
    TooDeep() {
      super(null, null, false, false);
    }
  }

  private int room;

  private RecursionDepth(int room) {
    this.room = room;
  }

  /** Does work that may be started twice, and that marks each level of its recursion. */
  static <T> T run(Function<RecursionDepth, T> work) {
    try {
      return work.apply(new RecursionDepth(SHALLOW));
    } catch (TooDeep _) {
      return onDeepStack(new FutureTask<>(() -> work.apply(new RecursionDepth(Integer.MAX_VALUE))));
    }
  }

  void descend() {
    Cancellation.check();
    if (--room < 0) {
      throw new TooDeep();
    }
  }

  void ascend() {
    room++;
  }

  private static <T> T onDeepStack(FutureTask<T> task) {
    Thread.ofPlatform().daemon().stackSize(DEEP_STACK_BYTES).start(task);
    try {
      return task.get();
    } catch (InterruptedException e) {
      task.cancel(true);
      Thread.currentThread().interrupt();
      throw new CancellationException("the request was cancelled");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof StackOverflowError) {
        throw new BadInput(
            Code.LIMIT_EXCEEDED,
            "",
            "thousands of deeply nested formulas each name the next; shorten that chain");
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }
}
