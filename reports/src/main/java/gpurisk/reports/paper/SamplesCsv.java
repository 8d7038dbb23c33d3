package gpurisk.reports.paper;

import gpurisk.reports.render.common.Csv;
import gpurisk.reports.render.common.RawNumber;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** The lines of a file that has a row for every trial. */
public final class SamplesCsv {
  private SamplesCsv() {}

  public static byte[] heading(List<String> heads) {
    return ("trial," + heads.stream().map(Csv::text).collect(Collectors.joining(",")) + "\n")
        .getBytes(StandardCharsets.UTF_8);
  }

  /** Infinity is spelt out, since a reader would drop an empty field and so overstate payback. */
  public static byte[] line(long trial, double[][] columns, int row) {
    StringBuilder line = new StringBuilder(20 * columns.length).append(trial);
    for (double[] column : columns) {
      double value = column[row];
      line.append(',')
          .append(Double.isInfinite(value) ? (value < 0 ? "-inf" : "inf") : RawNumber.of(value));
    }
    return line.append('\n').toString().getBytes(StandardCharsets.US_ASCII);
  }
}
