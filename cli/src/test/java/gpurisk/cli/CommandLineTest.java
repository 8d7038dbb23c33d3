package gpurisk.cli;

import static gpurisk.cli.Scenarios.CLUSTER;
import static gpurisk.cli.Scenarios.custom;
import static gpurisk.cli.Scenarios.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import gpurisk.cli.Cli.Answer;
import gpurisk.files.AtomicFile;
import gpurisk.scenarios.read.BundledScenarios;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flags, streams, files and exit statuses of run, check and init. */
class CommandLineTest {
  @TempDir Path folder;

  @Test
  void theReportOpensWithTheAnswerAndFitsAScreen() {
    Answer answer = Cli.given("", "run h100-cluster --trials 20k").succeeded();
    assertThat(answer.err()).isEmpty();
    assertThat(answer.out())
        .doesNotContain("\033")
        .containsSubsequence("pays back", "P10", "█", "Servers", "Checkpoint every");
    assertThat(answer.out().lines())
        .hasSizeLessThanOrEqualTo(50)
        .allMatch(line -> line.length() <= 80);
  }

  @Test
  void theJsonHasItsPromisedKeys() {
    Answer answer =
        run(BundledScenarios.text("h100-cluster"), "--percentiles 2.5,97.5").succeeded();
    assertThat(answer.json().propertyNames())
        .contains(
            "format",
            "scenario",
            "run",
            "outputs",
            "payback",
            "checkpoint",
            "breakdown",
            "warnings");
    assertThat(answer.json("outputs.tco").propertyNames())
        .containsExactly(
            "mean sd min max p1 p2_5 p5 p10 p25 p50 p70 p75 p80 p90 p95 p97_5 p99 mean_below_p10 mean_above_p90 error"
                .split(" ", -1));
    assertThat(answer.json("payback.by_month")).hasSize(60);
    assertThat(
            answer
                .json("breakdown")
                .valueStream()
                .mapToDouble(part -> part.get("mean").asDouble())
                .sum())
        .isCloseTo(answer.number("outputs.tco.mean"), within(1e-3));
  }

  @Test
  void flagsWinOverTheSimulationSection() {
    String scenario = custom("1") + "simulation: {trials: 3k, seed: 7}";
    assertThat(Cli.given(scenario, "run - --format json").number("run.trials")).isEqualTo(3000);
    assertThat(run(scenario).number("run.trials")).isEqualTo(2048);
    assertThat(run(scenario).number("run.seed")).isEqualTo(7);
  }

  @Test
  void anUnmetRequirementStillWritesTheResult() throws IOException {
    Path file = folder.resolve("result.json");
    Answer answer =
        run(
                CLUSTER,
                "--require 'outputs.tco.p90 <= 250k' --require 'outputs.npv.mean < 0' --out "
                    + file)
            .exited(Main.UNMET);
    assertThat(answer.err()).startsWith("not met: outputs.npv.mean < 0").hasLineCount(1);
    assertThat(Files.readString(file)).isEqualTo(answer.out());
  }

  @Test
  void aMisspeltRequirementIsBadUsage() {
    assertThat(run(CLUSTER, "--require 'outputs.tc.p50 > 1'").exited(Main.BAD_INPUT).err())
        .contains("did you mean outputs.tco.p50?");
  }

  @Test
  void neverIsAboveEveryLimit() {
    run(CLUSTER, "--set demand.utilization=1% --require 'outputs.payback_month.p50 <= 1e9'")
        .exited(Main.UNMET);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rnu -                                       | did you mean run?
          run                                         | SCENARIO
          run h100                                    | no bundled scenario
          run .                                       | is a folder
          run - --trails 5                            | did you mean --trials?
          run - --trials 2.5                          | whole number
          run - --threads 0                           | --threads
          run - --seed x                              | --seed
          run - --sampler sobel                       | did you mean sobol?
          run - --percentiles 100                     | below 100
          run - --format html                         | --out for a .html
          run - --set gpus                            | PATH=FORMULA
          run - --require tco                         | a comparison
          run - --require 'payback.probability > 80'  | did you mean 80%?
          run - --out result.doc                      | can't tell the format
          run - --out no/such/folder/a.json           | its folder does not exist
          init h100-clustr                            | did you mean h100-cluster?
          init --out mine.yaml                        | name the scenario
          init h100-cluster --out mine.json           | end the name in .yaml
          """)
  void badUsageIsRefused(String command, String remedy) {
    Cli.given(CLUSTER, command).refused(remedy);
  }

  @Test
  void aFileIsWrittenWholeOrNotAtAll() throws IOException {
    Path file = Files.writeString(folder.resolve("result.json"), "old");
    run(custom("ln(normal(0, 1))"), "--out " + file).refused("trial");
    assertThatIOException()
        .isThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[1 << 20]);
                      throw new IOException("No space left on device");
                    }))
        .withMessageContaining("result.json': No space");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("result.json");
  }

  @Test
  void noInputIsOverwritten() throws IOException {
    String file = Files.writeString(folder.resolve("mine.txt"), CLUSTER).toString();
    Cli.run("run", file, "--out", file).refused("it is an input");
    Cli.run("init", "h100-cluster", "--out", file).refused("already exists");
    assertThat(Path.of(file)).hasContent(CLUSTER);
  }

  @Test
  void noDataFileIsOverwritten() throws IOException {
    String records = "price\n2\n3\n5\n";
    String data = Files.writeString(folder.resolve("prices.csv"), records).toString();
    String yaml = "model: custom\nvariables: {k: 1}\noutputs:\n  y: k * empirical(\"prices.csv\")";
    String file = Files.writeString(folder.resolve("mine.yaml"), yaml).toString();
    Cli.run("run", file, "--trials", "2048", "--out", data).refused("it is an input");
    Cli.run("check", file, "--out", data).refused("it is an input");
    Cli.run("sweep", file, "--vary", "k=1,2", "--out", data).refused("it is an input");
    assertThat(Path.of(data)).hasContent(records);
  }

  @Test
  void aFailedWriteIsTheMachinesFault() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] args = {"run", "h100-cluster", "--trials", "2048"};
    assertThat(Main.run(args, InputStream.nullInputStream(), closed, err)).isEqualTo(Main.FAILED);
    assertThat(err.toString(UTF_8)).contains("standard output").hasLineCount(1);
  }

  @Test
  void checkShowsInputsDefaultsAndGaps() {
    Answer answer =
        Cli.given(
                CLUSTER,
                "check - --format json --set 'capex.server.cost=uniform(0, 1000)' --set"
                    + " demand.utilization=1")
            .succeeded();
    assertThat(answer.json("check.inputs").get("capex.server.cost").get("p90").asDouble())
        .isCloseTo(900, within(5.0));
    assertThat(answer.json("check.defaults").get("cluster.gpus_per_node").asString())
        .isEqualTo("8");
    assertThat(answer.json("check.left_out").toString())
        .contains("utilization", "Networking", "Facility", "Power", "Staff");
  }

  @Test
  void everyBundledScenarioIsListedWrittenAndValid() {
    for (String name : BundledScenarios.names()) {
      assertThat(Cli.run("init").out()).contains(name);
      Cli.given(Cli.run("init", name).succeeded().out(), "check - --trials 2048").succeeded();
    }
  }

  @Test
  void everyCommandsHelpHasExamples() {
    for (String command : Main.whole().getSubcommands().keySet()) {
      assertThat(Cli.run(command, "--help").succeeded().out())
          .containsSubsequence("Examples:", "gpurisk ");
    }
  }

  @Test
  void progressEstimatesTheTimeLeft() {
    assertThat(ProgressBar.line(0.25, Duration.ofSeconds(10))).endsWith("25%, about 30 s left");
    assertThat(ProgressBar.line(0, Duration.ofSeconds(10))).endsWith(" 0%");
  }
}
