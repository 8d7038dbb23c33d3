package gpurisk.cli;

import gpurisk.api.Schemas;
import gpurisk.files.AtomicFile;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Print the JSON Schema of scenario files, or of a command's result.",
    footer = {
      "",
      "Examples:",
      "  gpurisk schema --out gpurisk.schema.json",
      "  gpurisk schema --result compare"
    })
final class SchemaCommand implements Action {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "A file to write, in place of standard output.")
  private @Nullable Path file;

  @Option(
      names = "--result",
      paramLabel = "COMMAND",
      description = "Describe what this command prints with --format json.")
  private @Nullable String command;

  @Override
  public int run(Console console) throws IOException {
    String schema = command == null ? Schemas.scenario() : Schemas.result(command);
    if (file == null) {
      return Main.print(schema, console);
    }
    AtomicFile.check(Parameter.OUT, file, List.of());
    AtomicFile.write(file, out -> out.write(schema.getBytes(StandardCharsets.UTF_8)));
    return Main.DONE;
  }
}
