package gpurisk.api;

import gpurisk.reports.doc.Report;
import gpurisk.reports.render.ReportFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Writes a tree as the command line does. */
final class Json {
  private Json() {}

  static String of(Map<String, Object> tree) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ReportFormat.JSON.write(Report.of("", "", tree), bytes, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }
}
