package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that each command writes. */
class ExportsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run",
        "run --all-cases",
        "check",
        "checkpoint",
        "compare",
        "sensitivity",
        "explain --where 'npv < -2M'",
        "breakeven --vary alternative.price_per_gpu_hour --until 'outputs.npv.mean >= 0'"
      })
  void everyCommandWritesEveryFormatAndTextStaysText(String command) throws IOException {
    write(Papers.hostile(3), command + " - --trials 2048");
    assertThat(read("out.html")).contains("&lt;script&gt;alert(1)", "算力集群");
    assertThat(read("out.md")).contains("a\\|b 算力集群");
  }

  @Test
  void aFitKeepsAColumnsNameAsText() throws IOException {
    Path records =
        Files.writeString(
            folder.resolve("v.csv"),
            "=1+1 a|b <script>alert\n1\n2\n2.5\n3\n4\n7\n3.1\n2.2\n1.7\n5\n");
    write("", "fit values '" + records + "'");
  }

  private void write(String input, String command) throws IOException {
    String outs =
        Stream.of("html", "md", "csv", "xlsx")
            .map(kind -> " --out '" + folder.resolve("out." + kind) + "'")
            .collect(Collectors.joining());
    Cli.given(input, command + outs).succeeded();
    assertThat(read("out.html")).doesNotContain("<script>alert", "<img");
    assertThat(read("out.md").replaceAll("(?s)```.*?```", ""))
        .contains("| ")
        .doesNotContain("a|b")
        .doesNotContainPattern("(?<!\\\\)<(script|img)");
    assertThat(read("out.csv")).containsPattern(",-?\\d").doesNotContainPattern("(?m)(^|,)\"?=");
    try (ZipFile workbook = new ZipFile(folder.resolve("out.xlsx").toFile())) {
      StringBuilder sheets = new StringBuilder();
      for (var entry :
          workbook.stream().filter(e -> e.getName().contains("worksheets/sheet")).toList()) {
        sheets.append(
            new String(workbook.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
      }
      assertThat(sheets.indexOf("t=\"n\"")).isPositive();
      // A ledger has formulas, but none of them is the scenario's "=1+1" or holds its markup.
      assertThat(
              Pattern.compile("<f>(.*?)</f>")
                  .matcher(sheets)
                  .results()
                  .map(formula -> formula.group(1)))
          .noneMatch(formula -> formula.matches("=?\\d\\+\\d.*|.*&lt;[a-z].*"));
    }
  }

  /** There are more trials than are held at once, and not a whole number of blocks. */
  @ParameterizedTest
  @ValueSource(
      strings = {"--trials 60001", "--trials 5000 --sampler sobol", "--sampler lhs --precision 1%"})
  void samplesAreTheTrialsOfTheRun(String flags) throws IOException {
    Cli.Answer run =
        Cli.given(
                Papers.CUSTOM,
                "run - --format json --samples '" + folder.resolve("s.csv") + "' " + flags)
            .succeeded();
    List<String> lines = read("s.csv").lines().toList();
    assertThat(lines.getFirst())
        .isEqualTo("trial,margin,requests,outputs.gain,outputs.loses,outputs.volume");
    List<double[]> rows =
        lines.stream()
            .skip(1)
            .map(line -> Stream.of(line.split(",", -1)).mapToDouble(Double::parseDouble).toArray())
            .toList();
    assertThat(rows).hasSize((int) run.number("run.trials"));
    assertThat(IntStream.range(0, rows.size()).allMatch(i -> rows.get(i)[0] == i + 1)).isTrue();
    assertThat(rows.stream().allMatch(row -> row[3] == row[1] * row[2])).isTrue();
    var gain = rows.stream().mapToDouble(row -> row[3]).summaryStatistics();
    assertThat(gain.getMax()).isEqualTo(run.number("outputs.gain.max"));
    assertThat(gain.getAverage())
        .isCloseTo(run.number("outputs.gain.mean"), withinPercentage(1e-9));
  }

  @Test
  void neverIsSpeltOutInSamples() throws IOException {
    Cli.given(Papers.hostile(0), "run - --trials 2 --samples '" + folder.resolve("s.csv") + "'")
        .succeeded();
    assertThat(read("s.csv")).contains(",inf,");
  }

  @Test
  void aRunThatFailsLeavesTheOldSamples() throws IOException {
    Path old = Files.writeString(folder.resolve("s.csv"), "old");
    Cli.given(
            "model: custom\noutputs: {y: 'sqrt(normal(3, 1))'}\n", "run - --samples '" + old + "'")
        .refused("not a number");
    assertThat(old).hasContent("old");
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }
}
