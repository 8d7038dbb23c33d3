package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * 200 outputs, options or cases fit in 256 MB. To be quick, this runs at least a quarter as many in
 * a quarter of the heap.
 */
@Tag("slow")
class MemoryTest {
  private static final int MANY = 50;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "100; ; run @a.yaml --trials 500k --threads 32",
        "100; ; run @a.yaml --trials 300k --state @state",
        "1; options; compare @a.yaml --trials 100k --by y0",
        "8; cases; run @a.yaml --trials 50k --all-cases"
      })
  void manyFitInASmallHeap(int outputs, String section, String line) throws Exception {
    Batch batch = new Batch(folder);
    batch.write(
        "a.yaml",
        "model: custom\nvariables: {k: 1, x: 'normal(0, 1)', z: 'normal(0, 1)'}\noutputs:\n"
            + lines(outputs, "  y#: k * x + z + #\n")
            + (section == null ? "" : section + ":\n" + lines(MANY, "  v#: {k: 2.#}\n")));
    Process process =
        batch
            .process("-Xmx64m -XX:ActiveProcessorCount=32", line + " --quiet --out @r.json")
            .start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(err).isZero();
    assertThat(folder.resolve("r.json")).content().contains(section == null ? "y49" : "v49");
  }

  private static String lines(int count, String line) {
    return IntStream.range(0, count)
        .mapToObj(i -> line.replace("#", Integer.toString(i)))
        .collect(Collectors.joining());
  }
}
