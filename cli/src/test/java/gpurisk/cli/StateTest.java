package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.sweep.GridSweep;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepGrid;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.batch.BatchJob;
import gpurisk.batch.ShardIndex;
import gpurisk.batch.ShardRunner;
import gpurisk.cli.Cli.Answer;
import gpurisk.engine.run.Engine;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** -Dkills=50 gives each of the two kill tests fifty. */
class StateTest {
  private static final int KILLS = Integer.getInteger("kills", 4);

  @TempDir Path folder;
  private Batch batch;

  @BeforeEach
  void writeScenario() throws IOException {
    batch = new Batch(folder);
    batch.write("a.yaml", Batch.AWKWARD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "resale=0,2,0.1"})
  void workPassesThroughASaveAfterEveryBlock(String vary) throws IOException {
    LoadedScenario scenario = new LoadedScenario(ScenarioText.of("a", "extends: h100-cluster"));
    Overrides clamped =
        Overrides.BASE.with(Parameter.SET.place(), "power.idle_share", "uniform(-0.002, 0.5)");
    List<SweepAxis> axes = vary.isEmpty() ? List.of() : List.of(SweepAxis.parse(vary));
    RunSettings settings = RunSettings.DEFAULT.withTrials(9000);
    byte[] state = {};
    for (int saves = 0; ; saves++) {
      BatchJob job =
          new BatchJob(
              new GridSweep(
                  new Evaluator(scenario, clamped, settings, new Engine(1 + saves % 2).workers()),
                  new SweepGrid(axes)));
      ShardRunner work = new ShardRunner(job, ShardIndex.WHOLE);
      if (saves > 0) {
        work.resume("state", new ByteArrayInputStream(state));
      }
      if (work.isDone()) {
        assertThat(saves).isGreaterThan(2);
        assertThat(work.shard().bytes())
            .isEqualTo(new ShardRunner(job, ShardIndex.WHOLE).finish().bytes());
        return;
      }
      work.advance(() -> true);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      work.save(out);
      state = out.toByteArray();
    }
  }

  /**
   * Most kills come soon after a save, and so amid trials or the next save. The rest come at any
   * time from the start. Work that gets to its end is checked and begun again.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {"run @a.yaml --trials 2M", "sweep @a.yaml --trials 200k --vary scale=1..2:10"})
  void killsAtRandomMomentsLoseNothing(String command) throws Exception {
    String unbroken = batch.run(command + " --format json").succeeded().out();
    String line = command + " --state @state --out @r.json --quiet --threads 2";
    Path result = folder.resolve("r.json");
    Random random = new Random(8);
    for (int kills = 0; kills < KILLS; ) {
      byte[] before = state();
      Process process = batch.process("-Dgpurisk.save.millis=10", line).start();
      boolean early = random.nextInt(4) == 0;
      while (!early && process.isAlive() && Arrays.equals(before, state())) {
        Thread.sleep(5);
      }
      Thread.sleep(random.nextInt(early ? 900 : 200));
      boolean gently = kills % 2 == 0;
      var _ = gently ? process.toHandle().destroy() : process.toHandle().destroyForcibly();
      int status = process.waitFor();
      String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
      assertThat(status).as(err).isIn(0, gently ? 143 : 137);
      // The second line is the JVM's own, when the signal comes while it is starting.
      assertThat(err)
          .matches("((stopped; the same command picks up|Runtime.exit.143. logging).*\n)?");
      kills += status == 0 ? 0 : 1;
      if (Files.exists(result)) {
        assertThat(result).hasContent(unbroken);
        Files.delete(result);
        Files.delete(folder.resolve("state"));
      }
    }
    batch.run(line).succeeded();
    assertThat(Files.readString(result)).isEqualTo(unbroken);
    assertThat(batch.files()).containsExactly("a.yaml", "r.json", "state");
  }

  @Test
  void aFinishedStateGivesTheResultAgainAndIsNotWritten() throws IOException {
    batch.write("state", "");
    String line = "run @a.yaml --trials 5000 --state @state";
    Answer first = batch.run(line).succeeded();
    var written = Files.getLastModifiedTime(folder.resolve("state"));
    assertThat(batch.run(line)).isEqualTo(first).isEqualTo(batch.run("run @a.yaml --trials 5000"));
    assertThat(Files.getLastModifiedTime(folder.resolve("state"))).isEqualTo(written);
  }

  @Test
  void anotherRunsStateIsRefusedAndKept() throws IOException {
    String line = "run @a.yaml --trials 5000 --state @state";
    batch.run(line).succeeded();
    byte[] saved = state();
    batch.run(line + " --set scale=2").refused("state: holds the progress of another run");
    batch.run(line + " --seed 2").refused("its seed is 1, not 2");
    batch.run(line + " --shard 2/3 --out @2.shard").refused("shard 1/1, not 2/3");
    batch.run("merge @state").refused("is a state file, not a shard");
    assertThat(state()).isEqualTo(saved);
    Path notes = batch.write("state", "my notes");
    batch.run(line).refused("is not a state file");
    assertThat(notes).hasContent("my notes");
  }

  private byte[] state() throws IOException {
    return Files.exists(folder.resolve("state")) ? batch.bytes("state") : new byte[0];
  }
}
