package gpurisk.batch;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.trials.Sampling;
import gpurisk.files.AtomicFile;
import gpurisk.files.IoCause;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/**
 * Keeps a shard's progress in a file. The file outlives the work, so that nothing which befalls the
 * result, such as a kill or a full disk, costs any trials.
 */
public record StateFile(Path file) {
  /**
   * Takes up the file's progress and carries on, saving every minute and at the end.
   *
   * @throws CancellationException once it has saved, if the request is cancelled
   */
  public Shard finish(ShardRunner runner) throws IOException {
    long period = TimeUnit.MILLISECONDS.toNanos(Long.getLong("gpurisk.save.millis", 60_000));
    resume(runner);
    while (!runner.isDone()) {
      long start = System.nanoTime();
      runner.advance(() -> System.nanoTime() - start > period);
      AtomicFile.write(file, runner::save);
      runner.checkCancelled();
    }
    return runner.shard();
  }

  /** Returns the evaluator, or one on plain Sobol points if an earlier release began with those. */
  public Evaluator continuing(Evaluator asked) {
    if (asked.settings().sampling() != Sampling.SOBOL || !Files.isRegularFile(file)) {
      return asked;
    }
    try (InputStream in = Files.newInputStream(file)) {
      Sampling begun =
          Envelope.STATE
              .read(file.toString(), in, ShardFormat::read)
              .fingerprint
              .settings()
              .sampling();
      return begun == Sampling.PLAIN_SOBOL
          ? asked.with(asked.settings().withSampling(begun))
          : asked;
    } catch (IOException | BadInput reportedOnResuming) {
      return asked;
    }
  }

  private void resume(ShardRunner runner) {
    try {
      if (AtomicFile.isStream(file)) {
        throw Parameter.STATE.refuse(
            Code.UNWRITABLE_FILE, "'" + file + "' is not an ordinary file");
      }
      // An empty file, as from mktemp, holds nothing to lose.
      if (Files.exists(file) && Files.size(file) > 0) {
        try (InputStream in = Files.newInputStream(file)) {
          runner.resume(file.toString(), in);
        }
      }
    } catch (IOException e) {
      throw new BadInput(Code.UNREADABLE_FILE, file.toString(), IoCause.ofReading(e));
    }
  }
}
