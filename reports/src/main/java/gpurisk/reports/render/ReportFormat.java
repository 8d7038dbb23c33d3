package gpurisk.reports.render;

import gpurisk.reports.doc.Report;
import gpurisk.reports.render.html.HtmlRenderer;
import gpurisk.reports.render.sheet.XlsxRenderer;
import gpurisk.reports.render.text.TextRenderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The ways to write a report. A format loads its own renderer and no other. */
public enum ReportFormat {
  TEXT,
  CSV,
  MARKDOWN,
  HTML,
  XLSX;

  /**
   * Writes the report, text as UTF-8, and flushes the stream but leaves it open.
   *
   * @param colour whether text may use a terminal's colours; other formats ignore it
   */
  public void write(Report report, OutputStream out, boolean colour) throws IOException {
    byte[] bytes =
        switch (this) {
          case TEXT -> utf8(TextRenderer.render(report, colour));

          case CSV -> utf8(CsvRenderer.render(report));
          case MARKDOWN -> utf8(MarkdownRenderer.render(report));
          case HTML -> utf8(HtmlRenderer.render(report));
          case XLSX -> XlsxRenderer.render(report);
        };
    out.write(bytes);
    out.flush();
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
