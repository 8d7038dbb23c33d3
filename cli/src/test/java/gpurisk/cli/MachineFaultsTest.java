package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the machine fails us, the status is 1, the cause takes one line and no file is left. */
@Tag("slow")
class MachineFaultsTest {
  @TempDir Path folder;
  private Batch batch;

  @BeforeEach
  void writeInputs() throws IOException {
    batch = new Batch(folder);
    batch.write("a.yaml", Batch.AWKWARD);
    batch.shards("run @a.yaml --trials 2000", 1);
  }

  /** A limit on the size of files fails a write halfway, as a full disk does. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "run @a.yaml --trials 2000 --out @r.html",
        "run @a.yaml --trials 2000 --state @state",
        "run @a.yaml --trials 2000 --shard 1/2 --out @2.shard",
        "sweep @a.yaml --trials 2000 --vary scale=1,2 --out @r.json",
        "merge @1.shard --out @r.xlsx"
      })
  void aFileThatCannotGrow(String line) throws Exception {
    ProcessBuilder builder = batch.process("", line);
    builder.command().addAll(0, List.of("sh", "-c", "ulimit -f 2 && exec \"$@\"", "sh"));
    failsWith(builder.start(), "can't write '" + folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run @a.yaml --trials 2000"})
  void aFullStandardOutput(String line) throws Exception {
    File full = new File("/dev/full");
    assumeTrue(full.exists());
    failsWith(batch.process("", line).redirectOutput(full).start(), "write to standard output");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sweep @a.yaml --trials 2000 --vary scale=1,2", "merge @1.shard"})
  void aClosedPipe(String line) throws Exception {
    ProcessBuilder builder = batch.process("", line);
    builder.command().addAll(0, List.of("sh", "-c", "read -r closed; exec \"$@\"", "sh"));
    Process process = builder.start();
    process.getInputStream().close();
    process.getOutputStream().close();
    failsWith(process, "can't write to standard output");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run @a.yaml", "sweep @a.yaml --vary scale=1,2 --state @state"})
  void tooLittleMemory(String line) throws Exception {
    batch.write(
        "a.yaml",
        IntStream.range(0, 1000)
            .mapToObj(i -> "  y" + i + ": x + " + i + "\n")
            .collect(Collectors.joining("", Batch.AWKWARD, "")));
    failsWith(
        batch.process("-Xmx24m", line + " --trials 9k --out @r.json").start(), "out of memory");
  }

  private void failsWith(Process process, String cause) throws Exception {
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(err).isEqualTo(Main.FAILED);
    assertThat(err).startsWith("error: ").contains(cause).hasLineCount(1);
    assertThat(batch.files()).containsExactly("1.shard", "a.yaml");
  }
}
