package gpurisk.cli;

import gpurisk.api.Request;
import gpurisk.api.Runner;
import gpurisk.api.Task;
import gpurisk.problems.Code;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * Turns SIGTERM into a task's cancellation, and holds the process until the task has saved its
 * progress.
 */
final class StopOnSignal {
  /** Slurm waits 30 s between SIGTERM and SIGKILL. Past this, the save before stands. */
  private static final Duration GRACE = Duration.ofSeconds(20);

  private StopOnSignal() {}

  /** Starts a task that has a state file, and waits for it in the given way. */
  static <R> R run(Request<R> request, Function<Task<R>, R> await, Path state, Console console) {
    Task<R> task = Runner.shared().submit(request);
    AtomicBoolean signalled = new AtomicBoolean();
    CountDownLatch told = new CountDownLatch(1);
    Thread hook =
        new Thread(
            () -> {
              signalled.set(true);
              task.cancel();
              try {
                var _ = told.await(GRACE.toSeconds(), TimeUnit.SECONDS);
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            });
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      throw new CancellationException();
    }
    try {
      return await.apply(task);
    } catch (CancellationException e) {
      console.error(
          "", Notice.of(Code.STOPPED, "stopped; the same command picks up from " + state));
      throw e;
    } catch (UncheckedIOException e) {
      if (!signalled.get()) {
        throw e;
      }
      // Once the hook is released the process ends, too soon for Main to say this.
      console.error(Notice.of(Code.IO_FAILURE, Main.cause(e)));
      throw new CancellationException();
    } finally {
      told.countDown();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook has run.
      }
    }
  }
}
