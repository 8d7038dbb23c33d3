package gpurisk.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs the library into a repository of its own, and builds examples/library against it. */
@Tag("slow")
class ConsumerTest {
  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final List<Path> LINKS = new ArrayList<>();

  @TempDir static Path folder;

  @BeforeAll
  static void installAndBuild() throws Exception {
    // Other groups' artifacts are the real repository's, so nothing is fetched twice.
    Path real = Path.of(System.getProperty("maven.repository"));
    Files.createDirectory(folder.resolve("repository"));
    for (Path group : list(real)) {
      if (!group.endsWith("gpurisk")) {
        LINKS.add(
            Files.createSymbolicLink(
                folder.resolve("repository").resolve(group.getFileName()), group));
      }
    }
    // A copy keeps this Maven away from the jars in use, and the classes need no second compiling.
    copy("pom.xml");
    for (Path module : list(ROOT)) {
      copy(module.getFileName() + "/pom.xml");
      copy(module.getFileName() + "/target/classes");
    }
    maven(".", "install", "-pl", "api", "-am", "-Dmaven.test.skip", "-Dmaven.main.skip");
    copy("examples/library/pom.xml");
    copy("examples/library/src");
    maven("examples/library", "compile");
  }

  @AfterAll
  static void unlink() throws IOException {
    for (Path link : LINKS) {
      Files.delete(link);
    }
  }

  @Test
  void theExampleRunsOnTheModulePath() throws Exception {
    Output cost =
        Simulation.of(Scenario.bundled("h100-cluster").withCase("dear_power"))
            .withTrials(50_000)
            .withSampler(Sampler.SOBOL)
            .run()
            .output("tco");
    assertThat(java("example/example.Budget"))
        .contains(String.format(Locale.ROOT, "dear_power: %,.0f +/- ", cost.percentile(90)))
        .hasLineCount(3);
  }

  @Test
  void dataFilesAreReadOnTheModulePath() throws Exception {
    try (OutputStream out = Files.newOutputStream(folder.resolve("costs.xlsx"));
        Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Costs");
      sheet.value(0, 0, "cost");
      sheet.value(1, 0, 100);
      sheet.value(2, 0, 300);
    }
    Files.writeString(folder.resolve("costs.csv"), "cost\n20\n20\n");
    Files.writeString(folder.resolve("costs.json"), "[1, 1]");
    Files.writeString(
        folder.resolve("costs.yaml"),
        """
        model: custom
        outputs:
          tco: empirical("costs.xlsx") + empirical("costs.csv") + empirical("costs.json")
        """);
    assertThat(java("example/example.Budget", "costs.yaml")).startsWith("base: 321 +/- 0");
  }

  @Test
  void onePackageIsExportedToAll() {
    List<ModuleDescriptor> ours =
        ModuleFinder.of(libraries()).findAll().stream()
            .map(ModuleReference::descriptor)
            .filter(module -> module.name().startsWith("gpurisk"))
            .toList();
    assertThat(ours)
        .hasSize(11)
        .noneMatch(module -> module.isAutomatic() || module.isOpen() || !module.opens().isEmpty());
    assertThat(ours.stream().flatMap(module -> module.exports().stream()))
        .filteredOn(export -> !export.isQualified())
        .extracting(ModuleDescriptor.Exports::source)
        .containsExactly("gpurisk.api");
  }

  @Test
  void anInternalPackageDoesNotCompile() throws IOException {
    assertThat(
            compile(
                "inside",
                "requires gpurisk.analysis;",
                "var s = gpurisk.analysis.Findings.FORMAT;"))
        .contains("compiler.misc.not.def.access.not.exported.to.module: gpurisk.analysis");
  }

  @Test
  void theManualsCodeRuns() throws Exception {
    List<String> blocks =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(ROOT.resolve("docs/library.md")))
            .results()
            .map(block -> "{" + block.group(1) + "}")
            .toList();
    assertThat(blocks).isNotEmpty();
    assertThat(compile("manual", "", String.join("\n", blocks))).isEmpty();
    assertThat(java("manual/manual.Main")).isEmpty();
  }

  /** Compiles a module with one main method, and returns what the compiler said. */
  private static String compile(String name, String requires, String body) throws IOException {
    Path sources = Files.createDirectory(folder.resolve(name));
    Path module =
        Files.writeString(
            sources.resolve("module-info.java"),
            "module " + name + " { requires gpurisk.api; " + requires + " }");
    Path main =
        Files.writeString(
            sources.resolve("Main.java"),
            """
            package %s;
            import gpurisk.api.*;
            import java.util.List;
            public class Main { public static void main(String[] args) { %s } }
            """
                .formatted(name, body));
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said, true);
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(
            out,
            out,
            "-XDrawDiagnostics",
            "-cp",
            sources.toString(),
            "-p",
            libraries().toString(),
            "-d",
            folder.resolve("modules").resolve(name).toString(),
            module.toString(),
            main.toString());
    return said.toString();
  }

  private static Path libraries() {
    return folder.resolve("copy/examples/library/target/dependency");
  }

  private static String java(String... mainAndArguments) throws Exception {
    String path =
        String.join(
            File.pathSeparator,
            libraries().toString(),
            libraries().resolveSibling("classes").toString(),
            "modules/manual");
    String java = System.getProperty("java.home") + "/bin/java";
    return run(folder, List.of(java, "-p", path, "-m"), mainAndArguments);
  }

  private static void maven(String project, String... arguments) throws Exception {
    run(
        folder.resolve("copy").resolve(project),
        List.of(
            System.getProperty("maven.home") + "/bin/mvn",
            "-B",
            "-q",
            "-Dmaven.repo.local=" + folder.resolve("repository")),
        arguments);
  }

  private static String run(Path in, List<String> program, String... arguments) throws Exception {
    List<String> command = Stream.concat(program.stream(), Stream.of(arguments)).toList();
    ProcessBuilder builder = new ProcessBuilder(command).directory(in.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (a, b) -> a + " " + b);
    Process process = builder.redirectErrorStream(true).start();
    String said = process.inputReader().readAllAsString().replaceAll("(?m)^.*Picked up .*\n", "");
    assertThat(process.waitFor()).as("%s%n%s", command, said).isZero();
    return said;
  }

  private static void copy(String name) throws IOException {
    if (Files.exists(ROOT.resolve(name))) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path copy = folder.resolve("copy").resolve(ROOT.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
  }

  private static List<Path> list(Path parent) throws IOException {
    try (Stream<Path> children = Files.list(parent)) {
      return children.toList();
    }
  }
}
