package gpurisk.cli;

import gpurisk.api.Scenario;
import gpurisk.files.AtomicFile;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "List the bundled scenarios, or write one out to edit.",
    footer = {"", "Examples:", "  gpurisk init", "  gpurisk init h100-cluster --out mine.yaml"})
final class InitCommand implements Action {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The scenario to write out.")
  private @Nullable String name;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "A new file to write, in place of standard output.")
  private @Nullable Path file;

  @Override
  public int run(Console console) throws IOException {
    if (name == null && file == null) {
      StringBuilder list = new StringBuilder();
      Scenario.bundledNames()
          .forEach(each -> list.append("%-18s %s\n".formatted(each, summary(each))));
      return Main.print(list + "\nCopy one with: gpurisk init NAME --out mine.yaml\n", console);
    }
    if (name == null) {
      throw new BadInput(
          Code.MISSING_ARGUMENT,
          "",
          "name the scenario to write: one of " + String.join(", ", Scenario.bundledNames()));
    }

    String text = Scenario.bundled(name).text();
    if (file == null) {
      return Main.print(text, console);
    }
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      throw new BadInput(
          Code.INVALID_ARGUMENT, "--out", "the bundled scenarios are YAML; end the name in .yaml");
    }
    if (Files.exists(file)) {
      throw new BadInput(
          Code.UNWRITABLE_FILE,
          "--out",
          "'" + file + "' already exists; choose another name, or delete it first");
    }
    AtomicFile.check(Parameter.OUT, file, List.of());
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    return Main.DONE;
  }

  /** Returns what a scenario shows, from the comment on its first line. */
  private static String summary(String name) {
    return Scenario.bundled(name).text().lines().findFirst().orElseThrow().replaceFirst("^# ", "");
  }
}
