package gpurisk.bench.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The real scripts in a toy project, on a machine whose JDKs and Maven are shell scripts. The toy
 * jar is its sources joined together, and the toy JVM prints how it was started.
 */
final class Checkout {
  private static final Path PROJECT = Path.of("..");

  private static final String JAVA =
      """
      #!/bin/sh
      case $* in *WarmUp)
        echo trained >>"$MACHINE/trainings"; echo chatter >&2; cat >/dev/null
        echo classes >cache.aot; exit "${TRAINING_STATUS:-0}" ;;
      esac
      echo "jdk=$(basename "$(cd -P "$(dirname "$0")/.." && pwd)")"
      echo "pid=$$"
      for argument; do
        echo "argument=$argument"
        case $argument in *.jar) echo "jar=$(cat "$argument")" ;; esac
      done
      echo "input=$(cat)"
      exit "${JAVA_STATUS:-0}"
      """;

  private static final String MAVEN =
      """
      #!/bin/sh
      echo "$(basename "$JAVA_HOME") $*" >>"$MACHINE/builds"
      echo chatter; echo chatter >&2; cat >/dev/null
      while [ -e "$MACHINE/hold" ]; do sleep 0.05; done
      if grep -q broken cli/src/main/*; then echo "[ERROR] $PWD/cli/src/main/A"; exit 1; fi
      mkdir -p cli/target && cat cli/src/main/* >cli/target/gpurisk.jar
      """;

  private static final String TOOLS =
      "bash sh env basename cat cksum date dirname find grep ln mkdir mv ps readlink rm sleep sort"
          + " tar touch";

  final Path machine;
  final Path root;
  final Map<String, String> environment = new HashMap<>();

  record Result(int status, String out, String err) {
    List<String> all(String key) {
      return out.lines()
          .filter(line -> line.startsWith(key + "="))
          .map(line -> line.substring(key.length() + 1))
          .toList();
    }

    String get(String key) {
      assertThat(all(key)).as("%s in %s", key, this).hasSize(1);
      return all(key).getFirst();
    }
  }

  record Running(Process process, Path out, Path err) {
    Result finish() throws Exception {
      if (!process.waitFor(60, TimeUnit.SECONDS)) {
        process.destroyForcibly();
        throw new AssertionError("The launcher hangs");
      }
      return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }
  }

  Checkout(Path folder) throws IOException {
    machine = folder.toRealPath();
    root = Files.createDirectories(machine.resolve("my checkout/scripts")).getParent();
    try (Stream<Path> scripts = Files.list(PROJECT.resolve("scripts"))) {
      for (Path file : scripts.filter(Files::isRegularFile).toList()) {
        copy("scripts/" + file.getFileName());
      }
    }
    copy("gpurisk");
    copy("test");
    // This machine's own JDKs must stay out of sight.
    Path tools = root.resolve("scripts/tools.sh");
    Files.writeString(
        tools,
        Files.readString(tools)
            .replace(
                "try_jdk \"$folder\"", "[[ $folder == \"$MACHINE\"/* ]] && try_jdk \"$folder\""));
    for (String file : List.of("pom.xml", ".mvn/jvm.config", "cli/pom.xml", "cli/src/main/A")) {
      write(file, "a");
    }
    program(machine.resolve("bin/mvn"), MAVEN);
    for (String tool : TOOLS.split(" ", -1)) {
      Path system = Path.of(Files.exists(Path.of("/bin", tool)) ? "/bin" : "/usr/bin", tool);
      program(machine.resolve("bin").resolve(tool), "#!/bin/sh\nexec " + system + " \"$@\"");
    }
    environment.put("MACHINE", machine.toString());
    environment.put("HOME", machine.resolve("home").toString());
    environment.put("PATH", machine.resolve("bin").toString());
  }

  Path jdk(String folder, String version) throws IOException {
    Path home = machine.resolve(folder);
    program(home.resolve("bin/java"), JAVA);
    program(home.resolve("bin/javac"), "");
    Files.writeString(
        home.resolve("release"), "JAVA_VERSION_DATE=\"2030\"\nJAVA_VERSION=\"" + version + "\"");
    return home;
  }

  void write(String file, String text) throws IOException {
    Path path = root.resolve(file);
    Files.createDirectories(path.getParent());
    Files.writeString(path, text);
  }

  /** Each run of Maven so far: its JDK, then its arguments. */
  List<String> builds() throws IOException {
    Path log = machine.resolve("builds");
    return Files.exists(log) ? Files.readAllLines(log) : List.of();
  }

  Result run(String... arguments) throws Exception {
    return start(root.resolve("gpurisk"), arguments).finish();
  }

  Running start(Path script, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(script.toString()));
    command.addAll(List.of(arguments));
    Path in = Files.writeString(Files.createTempFile(machine, "in", ""), "piped");
    Path out = Files.createTempFile(machine, "out", "");
    Path err = Files.createTempFile(machine, "err", "");
    ProcessBuilder builder = new ProcessBuilder(command).directory(machine.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    return new Running(builder.start(), out, err);
  }

  private void copy(String file) throws IOException {
    Files.copy(PROJECT.resolve(file), root.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
  }

  private static void program(Path path, String text) throws IOException {
    Files.createDirectories(path.getParent());
    Files.writeString(path, text, StandardOpenOption.CREATE_NEW);
    assertThat(path.toFile().setExecutable(true)).isTrue();
  }
}
