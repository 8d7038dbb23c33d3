package gpurisk.cli;

import gpurisk.engine.run.Workers;
import java.io.PrintStream;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A progress bar for work that takes over a second. */
final class ProgressBar {
  private static final int CELLS = 30;
  private static final String CLEAR = "\r" + " ".repeat(CELLS + 32) + "\r";

  private ProgressBar() {}

  /** Does the work, with a bar on the terminal if there is one. */
  static <T> T showing(Workers workers, @Nullable PrintStream terminal, Supplier<T> work) {
    if (terminal == null) {
      return work.get();
    }
    // Virtual threads aren't time-sliced, so one would never get a turn between the workers.
    Thread painter = Thread.ofPlatform().daemon().start(() -> paint(workers, terminal));
    try {
      return work.get();
    } finally {
      painter.interrupt();
      try {
        painter.join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static void paint(Workers workers, PrintStream terminal) {
    long start = System.nanoTime();
    boolean painted = false;
    try {
      for (Thread.sleep(1000); ; Thread.sleep(200)) {
        terminal.print(
            CLEAR + line(workers.progress(), Duration.ofNanos(System.nanoTime() - start)));
        terminal.flush();
        painted = true;
      }
    } catch (InterruptedException finished) {
      terminal.print(painted ? CLEAR : "");
      terminal.flush();
    }
  }

  static String line(double share, Duration spent) {
    int filled = (int) (share * CELLS);
    String bar =
        "[" + "#".repeat(filled) + "-".repeat(CELLS - filled) + "] " + (int) (100 * share) + "%";
    if (share <= 0 || share >= 1) {
      return bar;
    }
    long seconds = (long) Math.ceil(spent.toMillis() / 1000.0 * (1 - share) / share);
    return bar
        + ", about "
        + (seconds < 100
            ? seconds + " s"
            : seconds < 6000 ? seconds / 60 + " min" : seconds / 3600 + " h")
        + " left";
  }
}
