package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import gpurisk.files.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Output destroys nothing that a shell has opened, or that another process is writing. */
@Tag("slow")
class RedirectionTest {
  private static final String SCENARIO = "{\"model\": \"custom\", \"outputs\": {\"y\": 7}}";
  private static final String LOG = "x\n1\n2\n4\n";

  @TempDir Path folder;
  private Batch batch;

  @BeforeEach
  void writeInputs() throws IOException {
    batch = new Batch(folder);
    batch.write("a.json", SCENARIO);
    batch.write("log.csv", LOG);
    Files.createSymbolicLink(folder.resolve("out.json"), Path.of("/dev/stdout"));
    Files.createSymbolicLink(folder.resolve("link.csv"), Path.of("log.csv"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "$RUN --samples /dev/stdout >> log.csv; outputs.y",
        "$RUN --samples /dev/stderr 2>> log.csv; outputs.y",
        "$RUN --samples /dev/fd/7 7>> log.csv; outputs.y",
        "$RUN --out out.json >> log.csv; sha256",
        "mkfifo pipe && (cat pipe >> log.csv & $RUN --samples pipe && wait); outputs.y"
      })
  void aStreamIsAddedTo(String script, String added) {
    shell(script).succeeded();
    assertThat(folder.resolve("log.csv")).content().startsWith(LOG).contains(added);
  }

  @Test
  void theReportFollowsSamplesOnStandardOutput() {
    shell("$RUN --samples /dev/stdout > new.txt").succeeded();
    String report = batch.run("run @a.json --trials 2").out();
    batch.run("run @a.json --trials 2 --samples @s.csv").succeeded();
    assertThat(folder.resolve("new.txt")).hasContent(read("s.csv") + report);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "\"$@\" run - --out a.json < a.json; on standard input",
        "\"$@\" fit values - --out link.csv < log.csv; on standard input",
        "$RUN --samples log.csv < log.csv; on standard input",
        "\"$@\" run - --state a.json < a.json; on standard input",
        "$RUN --samples log.csv >> log.csv; standard output goes to it",
        "$RUN --samples /dev/fd/7 7< log.csv; not open for writing",
        "$RUN --state /dev/stdout >> log.csv; not an ordinary file",
        "$RUN --samples link.csv --out log.csv; also given to --out"
      })
  void whatWouldBeLostIsRefused(String script, String cause) {
    shell(script).refused(cause);
    assertThat(folder.resolve("a.json")).hasContent(SCENARIO);
    assertThat(folder.resolve("log.csv")).hasContent(LOG);
  }

  @Test
  void aSecondWriterLeavesTheFirstToFinish() throws IOException {
    AtomicFile.write(
        folder.resolve("r.json"),
        out -> {
          CompletableFuture.supplyAsync(() -> batch.run("run @a.json --trials 2 --out @r.json"))
              .join()
              .succeeded();
          shell("$RUN --quiet --out r.json").succeeded();
          assertThat(read("r.json")).contains("sha256");
          out.write('1');
        });
    assertThat(read("r.json")).isEqualTo("1");
    assertThat(batch.files()).noneMatch(name -> name.endsWith(".part"));
  }

  private String read(String name) {
    try {
      return Files.readString(folder.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Answer shell(String script) {
    ProcessBuilder builder = batch.process("", "").directory(folder.toFile());
    String line = script.replace("$RUN", "\"$@\" run a.json --trials 2");
    builder.command().addAll(0, List.of("sh", "-c", line, "sh"));
    try {
      Process process = builder.start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
      return new Answer(process.onExit().join().exitValue(), out, err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
