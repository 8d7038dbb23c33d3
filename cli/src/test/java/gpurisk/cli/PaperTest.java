package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The paper's flags and words. */
class PaperTest {
  @Test
  void aBudgetNeedsAnAmount() {
    Cli.given("model: custom\noutputs:\n  x: normal(0, 1) > 0\n", "run - --budget 5")
        .refused("--budget", "comparison");
  }

  @ParameterizedTest
  @ValueSource(strings = {"h100-cluster", "train-70b"})
  void thePaperAddsKeysAndChangesNone(String name) {
    String command = "run " + name + " --trials 2048 --format json";
    JsonNode plain = Cli.given("", command).succeeded().json();
    JsonNode full = Cli.given("", command + " --full").succeeded().json();
    assertThat(plain.has("contingency")).isFalse();
    assertThat(full.propertyNames()).contains("contingency", "sensitivity", "cases", "register");
    assertHolds(full, plain);
  }

  private static void assertHolds(JsonNode whole, JsonNode part) {
    if (part.isObject()) {
      part.properties().forEach(key -> assertHolds(whole.path(key.getKey()), key.getValue()));
    } else {
      assertThat(whole).isEqualTo(part);
    }
  }

  @Test
  void aRefusedAnalysisLeavesItsReason() {
    String yaml = "model: custom\nvariables: {x: 'uniform(0, 1)'}\noutputs: {y: 1 / (x > 0.1)}\n";
    assertThat(Cli.given(yaml, "run - --trials 2048 --format markdown").succeeded().out())
        .contains("This analysis is missing: y is infinite in", "how to reproduce it");
  }

  @Test
  void aCustomOutputMayBeAGainSoNoOptionIsCalledBest() {
    assertThat(Cli.given(Papers.CUSTOM, "run - --trials 2048 --format markdown").succeeded().out())
        .contains("## Options", "| Dearer |")
        .doesNotContain("beats", "best");
  }

  @Test
  void onlyThePapersWorkbookHasTheLedger(@TempDir Path folder) throws IOException {
    Path workbook = folder.resolve("paper.xlsx");
    String text =
        Cli.given(
                "",
                "run h100-server --trials 2048 --skip all --format markdown --out '"
                    + workbook
                    + "'")
            .succeeded()
            .out();
    assertThat(text).doesNotContain("# Ledger");
    try (ZipFile zip = new ZipFile(workbook.toFile())) {
      assertThat(zip.getInputStream(zip.getEntry("xl/workbook.xml")))
          .asString(StandardCharsets.UTF_8)
          .contains("name=\"Ledger\"", "Cash\"");
    }
  }

  @Test
  void aComparisonHasNoBudget() {
    Cli.given(Scenarios.custom("normal(0, 1) > 1"), "run - --budget 3").refused("is a comparison");
  }

  @Test
  void theCommandInThePaperReproducesIt() {
    String flags =
        " --case weak_demand --set 'discount_rate=8% * 1.1' --seed=-4 --sampler lhs --precision 5%"
            + " --percentiles 2.5 --confidence 90% --budget 33M --skip sensitivity,checkpoint"
            + " --format markdown";
    String paper = Cli.given("", "run h100-cluster" + flags).succeeded().out();
    String command =
        paper.lines().filter(line -> line.startsWith("gpurisk run ")).findFirst().orElseThrow();
    String again = command.replace("gpurisk ", "").replace("--out paper.html", "--format markdown");
    assertThat(Cli.given("", again).succeeded().out()).isEqualTo(paper);
  }

  @ParameterizedTest
  @CsvSource({
    "--confidence 80, as in 90%",
    "--budget lots, as in 33M",
    "--deadline-days 30, is for a training run",
    "--skip case, cases",
    "--samples x.xlsx, writes CSV",
    "--samples x.csv --out ./x.csv, is also given to --out",
    "--samples no/such/folder.csv, does not exist",
    "--all-cases --budget 3M, --all-cases: can"
  })
  void aBadFlagIsRefusedBeforeTheRun(String flags, String phrase) {
    Cli.given("", "run h100-cluster --trials 1e12 " + flags).refused(phrase);
  }
}
