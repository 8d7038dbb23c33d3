package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
          .contains("Y, P50", "error")
          .doesNotContain("y.p10");
    }
    assertThat(new String(batch.bytes("a.csv"), UTF_8)).contains("y.p10");
  }

  @Test
  void aPointHasTheKeysOfARun() {
    String flags = " --trials 2048 --format json";
    JsonNode point =
        batch.run("sweep h100-cluster --vary discount_rate=0,5%" + flags).json("sweep.points.1");
    JsonNode run = batch.run("run h100-cluster --set discount_rate=5%" + flags).json();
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

  @Test
  void aMergeWithAnImpossiblePointFailsAsOneProcessDoes() {
    String sweep = "sweep @a.yaml --trials 3000 --vary b=1,-1";
    assertThat(batch.merge(batch.shards(sweep, 3), "--format json"))
        .isEqualTo(batch.run(sweep + " --format json").exited(Main.BAD_INPUT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"h100-cluster --vary cluster.gpus", "train-70b --vary training.gpus"})
  @Tag("slow")
  void twoAxesMakeAMapOfTheInterval(String scenario) throws IOException {
    batch
        .run(
            "sweep "
                + scenario
                + "=1024,4096 --vary reliability.gpu_mtbf_hours=10k,40k --trials 500 --out"
                + " @map.html")
        .succeeded();
    assertThat(new String(batch.bytes("map.html"), UTF_8))
        .contains("Recommended interval runs from", "class=\"heat");
  }
}
