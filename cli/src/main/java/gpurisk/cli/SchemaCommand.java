package gpurisk.cli;

import gpurisk.files.AtomicFile;
import gpurisk.reports.doc.Report;
import gpurisk.reports.render.ReportFormat;
import gpurisk.scenarios.ScenarioSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Print the JSON Schema of scenario files, for editors.",
    footer = {"", "Examples:", "  gpurisk schema --out gpurisk.schema.json"})
final class SchemaCommand implements Action {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "A file to write, in place of standard output.")
  private @Nullable Path file;

  @Override
  public int run(Console console) throws IOException {
    Report schema = Report.of("", "", ScenarioSchema.describe());
    if (file == null) {
      ReportFormat.JSON.write(schema, console.out(), false);
    } else {
      AtomicFile.check("--out", file, List.of());
      AtomicFile.write(file, out -> ReportFormat.JSON.write(schema, out, false));
    }
    return Main.DONE;
  }
}
