package gpurisk.reports.paper;

import gpurisk.analysis.paper.TrialTable;
import gpurisk.engine.run.Workers;
import gpurisk.reports.render.common.Csv;
import gpurisk.reports.render.common.RawNumber;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/** Writes a line for every trial, in order, in memory that does not grow with their number. */
public final class SamplesCsv {
  private SamplesCsv() {}

  public static void write(TrialTable table, OutputStream out) throws IOException {
    String heads = table.heads().stream().map(Csv::text).collect(Collectors.joining(","));
    out.write(("trial," + heads + "\n").getBytes(StandardCharsets.UTF_8));
    long trials = table.evaluator().settings().trials();
    Workers workers = table.evaluator().workers();
    // Each trial passes through the workers twice, since its digits cost more than its values.
    workers.plan(2 * trials);
    for (long done = 0; done < trials; ) {
      long start = done;
      double[][] columns = table.from(start);
      byte[][] lines = new byte[columns[0].length][];
      workers.run(
          0,
          lines.length,
          () ->
              (first, count) -> {
                for (int row = (int) first; row < first + count; row++) {
                  lines[row] = line(start + row + 1, columns, row);
                }
              });
      for (byte[] line : lines) {
        out.write(line);
      }
      done += lines.length;
    }
  }

  /** Infinity is spelt out, since a reader would drop an empty field and so overstate payback. */
  private static byte[] line(long trial, double[][] columns, int row) {
    StringBuilder line = new StringBuilder(20 * columns.length).append(trial);
    for (double[] column : columns) {
      double value = column[row];
      line.append(',')
          .append(Double.isInfinite(value) ? (value < 0 ? "-inf" : "inf") : RawNumber.of(value));
    }
    return line.append('\n').toString().getBytes(StandardCharsets.US_ASCII);
  }
}
