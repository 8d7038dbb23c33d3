package gpurisk.cli;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Findings;
import gpurisk.files.AtomicFile;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberText;
import gpurisk.problems.Spelling;
import gpurisk.reports.doc.Report;
import gpurisk.reports.render.ReportFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a result goes and what it must satisfy. */
final class OutputFlags {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "text (the default), json, csv or markdown, on standard output.")
  private @Nullable String format;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Also write a .html, .xlsx, .json, .csv, .md or .txt file. May be repeated.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--require",
      paramLabel = "CONDITION",
      description = "Exit with 3 unless this holds of the JSON result. May be repeated.")
  private List<String> requirements = new ArrayList<>();

  @Option(names = "--quiet", description = "No progress or warnings; with --out, no text either.")
  private boolean quiet;

  /** Checks the flags, works out the answer with a progress bar, and delivers it. */
  <R extends Findings> int answer(
      Console console, Evaluator evaluator, Supplier<R> work, Function<R, Report> describe)
      throws IOException {
    List<String> inputs = evaluator.scenario().files();
    check(inputs);
    R result =
        ProgressBar.showing(
            evaluator.workers(), quiet || !console.watched() ? null : console.err(), work);
    // Which data files a scenario reads is known only once it is compiled.
    if (!evaluator.scenario().files().equals(inputs)) {
      check(evaluator.scenario().files());
    }
    return deliver(console, describe.apply(result), result.warnings());
  }

  /** Refuses bad flags before any work is done. No file may replace one of the inputs. */
  void check(List<String> inputs) {
    standardFormat();
    conditions();
    for (Path file : files) {
      formatOf(file);
      AtomicFile.check("--out", file, inputs);
    }
  }

  /** Tells whether any format asked for shows more than the terminal does. */
  boolean wantsFull() {
    return standardFormat().isFull() || files.stream().anyMatch(file -> formatOf(file).isFull());
  }

  /** Writes the report everywhere that was asked, and returns the exit status. */
  int deliver(Console console, Report report, List<Diagnostic> warnings) throws IOException {
    for (Path file : files) {
      AtomicFile.write(file, out -> formatOf(file).write(report, out, false));
    }
    if (!quiet || files.isEmpty() || format != null) {
      try {
        standardFormat().write(report, console.out(), console.colour());
      } catch (IOException e) {
        throw new IOException("can't write to standard output: " + e.getMessage(), e);
      }
    }
    if (!quiet) {
      warnings.forEach(warning -> console.tell("warning: " + warning));
    }
    int status = Main.DONE;
    for (Condition condition : conditions()) {
      double value = condition.value(report.figures());
      if (!condition.holds(value)) {
        console.tell("not met: " + condition.text() + "; it is " + NumberText.show(value));
        status = Main.UNMET;
      }
    }
    return status;
  }

  private List<Condition> conditions() {
    return requirements.stream().map(text -> Condition.parse("--require", text)).toList();
  }

  private ReportFormat standardFormat() {
    String name = format == null ? "text" : format;
    return ReportFormat.forFile(name)
        .filter(found -> found != ReportFormat.HTML && found != ReportFormat.XLSX)
        .orElseThrow(
            () ->
                new BadInput(
                    "--format",
                    "found "
                        + Spelling.quoted(name)
                        + "; use text, json, csv or markdown, or --out for a .html or .xlsx file"));
  }

  private static ReportFormat formatOf(Path file) {
    return ReportFormat.forFile(file.toString())
        .filter(_ -> file.toString().contains("."))
        .orElseThrow(
            () ->
                new BadInput(
                    "--out",
                    "can't tell the format of '"
                        + file
                        + "'; end its name in .html, .xlsx, .json, .csv, .md or .txt"));
  }
}
