package gpurisk.cli;

import gpurisk.batch.ShardRunner;
import gpurisk.files.AtomicFile;
import gpurisk.problems.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Keeps work's progress in a file. The file outlives the work, so that nothing which befalls the
 * result, such as a kill or a full disk, costs any trials.
 */
final class StateFile {
  /** Slurm waits 30 s between SIGTERM and SIGKILL. Past this, the save before stands. */
  private static final long GRACE_SECONDS = 20;

  private final long periodNanos =
      TimeUnit.MILLISECONDS.toNanos(Long.getLong("gpurisk.save.millis", 60_000));
  private final Path file;
  private final CountDownLatch saved = new CountDownLatch(1);
  private volatile boolean stopping;

  StateFile(Path file) {
    this.file = file;
  }

  /** Takes up the file's progress and carries on. Returns false if a signal stopped the work. */
  boolean finish(ShardRunner work, Console console) throws IOException {
    resume(work);
    Thread hook = new Thread(this::stop);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      return false;
    }
    try {
      while (!work.isDone() && !stopping) {
        long start = System.nanoTime();
        work.advance(() -> stopping || System.nanoTime() - start > periodNanos);
        AtomicFile.write(file, work::save);
      }
      if (stopping) {
        console.tell("stopped; the same command picks up from " + file);
      }
      return !stopping;
    } catch (IOException e) {
      if (!stopping) {
        throw e;
      }
      // Once the hook is released the process ends, too soon for Main to say this.
      console.tell("error: " + e.getMessage());
      return false;
    } finally {
      saved.countDown();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        stopping = true;
      }
    }
  }

  private void resume(ShardRunner work) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new BadInput("--state", "'" + file + "' is not an ordinary file");
      }
      // An empty file, as from mktemp, holds nothing to lose.
      if (Files.exists(file) && Files.size(file) > 0) {
        try (InputStream in = Files.newInputStream(file)) {
          work.resume(file.toString(), in);
        }
      }
    } catch (IOException e) {
      throw new BadInput(file.toString(), MergeCommand.unreadable(e));
    }
  }

  private void stop() {
    stopping = true;
    try {
      var _ = saved.await(GRACE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
