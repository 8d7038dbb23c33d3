package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SweepTest {
  @TempDir Path folder;
  private Batch batch;

  @BeforeEach
  void writeScenario() throws IOException {
    batch = new Batch(folder);
    batch.write(
        "a.yaml", "model: custom\nvariables:\n  a: 1\n  b: 1\noutputs:\n  y: a / sqrt(b)\n");
  }

  @Test
  void theCsvHasARowAPointInGridOrder() {
    String csv =
        batch.run("sweep @a.yaml --vary a=0.1..0.3:3 --vary b=4,1 --trials 9 --format csv").out();
    assertThat(csv.lines())
        .containsExactly(
            "a,b,outputs.y.mean,outputs.y.p10,outputs.y.p50,outputs.y.p90,error",
            "0.1,4,0.05,0.05,0.05,0.05,",
            "0.1,1,0.1,0.1,0.1,0.1,",
            "0.2,4,0.1,0.1,0.1,0.1,",
            "0.2,1,0.2,0.2,0.2,0.2,",
            "0.3,4,0.15,0.15,0.15,0.15,",
            "0.3,1,0.3,0.3,0.3,0.3,");
  }

  @Test
  void aPageShowsTheHeadlinesAndLeavesTheRestToTheCsv() throws IOException {
    batch.run("sweep @a.yaml --vary b=4,1,-1 --trials 9 --out @a.html --out @a.md --out @a.csv");
    for (String page : List.of("a.html", "a.md")) {
      assertThat(new String(batch.bytes(page), UTF_8))
          .contains("y, P50", "error")
          .doesNotContain("y.p10");
    }
    assertThat(new String(batch.bytes("a.csv"), UTF_8)).contains("y.p10");
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "lhs", "sobol"})
  void aPointIsWhatARunWouldGive(String sampler) {
    String flags = " --trials 5000 --format json --sampler " + sampler;
    JsonNode point =
        batch
            .run("sweep h100-cluster --vary 'discount_rate=0,base*uniform(1, 2)'" + flags)
            .json("sweep.points.1");
    JsonNode run =
        batch.run("run h100-cluster --set 'discount_rate=base*uniform(1, 2)'" + flags).json();
    for (String path :
        List.of("/outputs/npv/p10", "/outputs/tco/error", "/payback/probability", "/checkpoint")) {
      assertThat(point.at(path)).as(path).isEqualTo(run.requiredAt(path));
    }
  }

  @Test
  void anImpossiblePointIsReportedInItsRow() throws IOException {
    Answer answer =
        batch
            .run(
                "sweep @a.yaml --vary 'b=4,-1,normal(0, 1),1' --trials 99 --format json --out"
                    + " @r.csv")
            .exited(Main.BAD_INPUT);
    assertThat(answer.err()).contains("outputs.y", "(at b=-1; likewise at 1 more)");
    assertThat(answer.json("sweep.points.1.errors.0.field").asString()).isEqualTo("outputs.y");
    assertThat(answer.json("sweep.points.2.errors.0.message").asString()).contains("in trial");
    assertThat(answer.number("sweep.points.3.outputs.y.mean")).isEqualTo(1);
    assertThat(new String(batch.bytes("r.csv"), UTF_8)).contains("\n-1,,,,,\"outputs.y: it is not");
  }

  /** The third point first fails some way in, and the fourth in the first trial of every shard. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 5, 7, 16})
  void shardsOfPointsOrOfTrialsGiveTheSame(int count) {
    String sweep =
        "sweep @a.yaml --trials 20000 --vary"
            + " 'b=uniform(1, 2),-1,uniform(-0.0002, 1),uniform(-2, -1),lognormal(mu=0, sigma=3)'";
    assertThat(batch.merge(batch.shards(sweep, count).reversed(), "--format json"))
        .isEqualTo(batch.run(sweep + " --format json --threads 3").exited(Main.BAD_INPUT));
  }

  @Test
  void aShardWithOtherValuesOrDataIsForeign() throws IOException {
    String sweep = "sweep @a.yaml --trials 99 --vary 'a=1,empirical(\"@d.csv\")' --shard ";
    batch.write("d.csv", "a\n1\n2\n");
    batch.run(sweep + "1/2 --out @1.shard").succeeded();
    batch.run(sweep.replace("a=1", "a=2") + "2/2 --out @2.shard").succeeded();
    batch.run("merge @1.shard @2.shard").refused("--vary flags differ");
    batch.write("d.csv", "a\n1\n3\n");
    batch.run(sweep + "2/2 --out @2.shard").succeeded();
    batch.run("merge @1.shard @2.shard").refused("--vary flags differ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"h100-cluster --vary cluster.gpus", "train-70b --vary training.gpus"})
  void theIntervalFallsWithSizeAndRisesWithReliability(String scenario) throws IOException {
    Answer answer =
        batch.run(
            "sweep "
                + scenario
                + "=1024,4096 --vary reliability.gpu_mtbf_hours=10k,40k"
                + " --trials 500 --format json --out @map.html");
    double[] minutes = new double[4];
    for (int i = 0; i < minutes.length; i++) {
      minutes[i] = answer.number("sweep.points." + i + ".checkpoint.recommended_minutes");
    }
    assertThat(minutes[0]).isGreaterThan(1.5 * minutes[2]).isLessThan(minutes[1] / 1.5);
    assertThat(new String(batch.bytes("map.html"), UTF_8))
        .contains("Recommended interval runs from", "class=\"heat");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a | PATH=a,b,c",
        "a= | a value is missing",
        "a=1,,2 | a value is missing",
        "a=1,000,2,000 | write thousands as",
        "a=1k,1000 | twice",
        "a=1..2 | two numbers and a count",
        "a=1..x:3 | two numbers and a count",
        "a=1..2:1 | from 2",
        "a=1..2:1e9 | limit of 100,000",
        "a=40..80%:3 | write % after both",
        "a=€1..€2:3 | USD",
        "a=1..2:1000 --vary b=1..2:1000 | limit of 100,000",
        "a=1 --vary variables.a=2 | varied twice",
        "aa=1,2 | no such variable"
      })
  void badGridsAreRefused(String vary, String cause) {
    batch.run("sweep @a.yaml --vary " + vary).refused(cause);
  }
}
