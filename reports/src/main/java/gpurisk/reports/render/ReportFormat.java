package gpurisk.reports.render;

import gpurisk.reports.doc.Report;
import gpurisk.reports.render.html.HtmlRenderer;
import gpurisk.reports.render.sheet.XlsxRenderer;
import gpurisk.reports.render.text.TextRenderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The ways to write a report. A format loads its own renderer and no other. */
public enum ReportFormat {
  TEXT("txt", "text"),
  JSON("json"),
  CSV("csv"),
  MARKDOWN("md", "markdown"),
  HTML("html", "htm"),
  XLSX("xlsx");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  ReportFormat(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** The format that a file's name (or a bare extension) asks for, in any letter case. */
  public static Optional<ReportFormat> forFile(String name) {
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    for (ReportFormat format : values()) {
      if (format.extensions.contains(extension)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** The usual extension, with no dot. */
  public String extension() {
    return extensions.getFirst();
  }

  /** Whether this format shows the sections that the terminal leaves out. */
  public boolean isFull() {
    return this != TEXT && this != JSON;
  }

  /**
   * Writes the report, text as UTF-8, and flushes the stream but leaves it open.
   *
   * @param colour whether text may use a terminal's colours; other formats ignore it
   */
  public void write(Report report, OutputStream out, boolean colour) throws IOException {
    byte[] bytes =
        switch (this) {
          case TEXT -> utf8(TextRenderer.render(report, colour));
          case JSON -> utf8(JsonRenderer.render(report.figures()));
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
