package gpurisk.cli;

import gpurisk.api.Task;
import java.io.PrintStream;
import java.time.Duration;

/** A progress bar for work that takes over a second. */
final class ProgressBar {
  private static final int CELLS = 30;
  private static final String CLEAR = "\r" + " ".repeat(CELLS + 32) + "\r";

  private ProgressBar() {}

  /** Waits for a task, with a bar on the terminal. */
  static <R> R await(Task<R> task, PrintStream terminal) {
    long start = System.nanoTime();
    boolean painted = false;
    try {
      while (!task.await(Duration.ofMillis(painted ? 200 : 1000))) {
        terminal.print(CLEAR + line(task.progress(), Duration.ofNanos(System.nanoTime() - start)));
        terminal.flush();
        painted = true;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    terminal.print(painted ? CLEAR : "");
    terminal.flush();
    return task.get();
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
