package gpurisk.spark;

import gpurisk.cli.Main;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/**
 * The driver for spark/test. Starting executors is slow, so it runs many commands on one set: each
 * line of the file that it is given is a name and a command. NAME.spark gets what the command
 * prints, and then its exit status.
 */
public final class Session {
  private Session() {}

  public static void main(String[] args) throws IOException {
    try (SparkCluster cluster = new SparkCluster()) {
      for (String line : Files.readAllLines(Path.of(args[0]))) {
        String[] parts = line.split(" ", 2);
        try (OutputStream file = Files.newOutputStream(Path.of(parts[0] + ".spark"));
            PrintStream out = new PrintStream(file)) {
          out.println(
              Main.run(parts[1].split(" "), InputStream.nullInputStream(), out, out, cluster));
        }
      }
      List<Long> executors =
          cluster
              .context()
              .parallelize(Collections.nCopies(16, 0), 16)
              .map(_ -> ProcessHandle.current().pid())
              .collect();
      if (executors.contains(ProcessHandle.current().pid())
          || executors.stream().distinct().count() != 2) {
        throw new AssertionError("wanted two executors apart from the driver, not " + executors);
      }
    }
  }
}
