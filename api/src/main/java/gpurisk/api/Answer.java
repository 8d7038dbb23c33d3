package gpurisk.api;

import gpurisk.problems.Diagnostic;
import gpurisk.reports.doc.Report;
import gpurisk.reports.json.JsonPaths;
import gpurisk.reports.json.JsonText;
import gpurisk.reports.render.ReportFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What every question's result can do. A result holds figures only, so keeping one keeps no
 * scenario or trial.
 */
public abstract class Answer {
  private final List<Diagnostic> warnings;
  private final Supplier<Map<String, Object>> tree;
  private final Supplier<Report> report;

  /** Takes the means to describe it. Neither is used, or even loaded, until it is asked for. */
  Answer(List<Diagnostic> warnings, Supplier<Map<String, Object>> tree, Supplier<Report> report) {
    this.warnings = warnings;
    this.tree = tree;
    this.report = report;
  }

  /** Returns what a reader should know before trusting the figures, such as clamped trials. */
  public final List<Problem> warnings() {
    return Problem.all(warnings);
  }

  /** Returns the text that, as UTF-8, is byte for byte what {@code --format json} prints. */
  public final String json() {
    return JsonText.of(tree.get());
  }

  /**
   * Returns any number in the JSON by its path, such as {@code outputs.tco.p90} or {@code
   * payback.by_month.11}. Where the JSON has null, it is infinite or not a number.
   */
  public final OptionalDouble number(String path) {
    return JsonPaths.find(tree.get(), path);
  }

  /** Writes it, text as UTF-8, and flushes the stream but leaves it open. */
  public final void write(Format format, OutputStream out) throws IOException {
    switch (format) {
      case JSON -> out.write(json().getBytes(StandardCharsets.UTF_8));
      case COLOURED_TEXT -> ReportFormat.TEXT.write(report.get(), out, true);
      default -> ReportFormat.valueOf(format.name()).write(report.get(), out, false);
    }
    out.flush();
  }

  final Set<String> paths() {
    return JsonPaths.all(tree.get());
  }
}
