package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShardTest {
  @TempDir Path folder;
  private Batch batch;

  @BeforeEach
  void writeScenario() throws IOException {
    batch = new Batch(folder);
    batch.write("a.yaml", Batch.AWKWARD);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run h100-cluster",
        "sweep h100-cluster --vary resale=0,0.1 --vary cluster.gpus=8"
      })
  void everyFormatIsTheSame(String command) throws IOException {
    String outs =
        "--out @N.html --out @N.xlsx --out @N.csv --out @N.md --out @N.json --require run.seed>1";
    String run = command + " --trials 3000";
    Answer alone = batch.run(run + " " + outs.replace("N", "alone")).exited(Main.UNMET);
    assertThat(batch.merge(batch.shards(run, 3), outs.replace("N", "merged"))).isEqualTo(alone);
    for (String kind : List.of("html", "xlsx", "csv", "md", "json")) {
      assertThat(batch.bytes("merged." + kind)).as(kind).isEqualTo(batch.bytes("alone." + kind));
    }
  }

  @Test
  void aFailedTrialStopsItsShardAndLeavesNoFile() throws IOException {
    batch
        .run("run @a.yaml --set outputs.y=ln(x) --trials 8192 --shard 2/2 --out @2.shard")
        .refused("outputs.y", "is not a number in trial 4");
    assertThat(batch.files()).containsExactly("a.yaml");
  }

  @Test
  void aMergeKeepsTheRunsSettingsAndItsInfinities() {
    String run = "run @a.yaml --trials 3000 --percentiles 99.9 --sampler sobol --set scale=2";
    assertThat(batch.merge(batch.shards(run, 2), "--format json").succeeded())
        .isEqualTo(batch.run(run + " --format json"));
  }

  @Test
  void aRefusedMergeWritesNoResult() throws IOException {
    List<String> shards = batch.shards("run @a.yaml --trials 3000", 2);
    batch.write("2.shard", "");
    batch.merge(shards, "--out @result.json").refused("2.shard: is damaged");
    assertThat(batch.files()).doesNotContain("result.json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--shard 0/2 --out @1.shard | I from 1 to N",
        "--shard 3/2 --out @1.shard | I from 1 to N",
        "--shard 1 --out @1.shard | must be I/N",
        "--shard 1/2 | needs one --out FILE.shard",
        "--shard 1/2 --out @1.json | needs one --out FILE.shard",
        "--shard 1/2 --out @none/1.shard | its folder does not exist",
        "--shard 1/2 --out @1.shard --format json | give it to gpurisk merge",
        "--shard 1/2 --out @1.shard --require run.seed>0 | give it to gpurisk merge",
        "--shard 1/2 --out @1.shard --precision 1% | --precision can't be used with --shard",
        "--state @s --precision 1% | --precision can't be used with --state",
        "--state @s --all-cases | --all-cases can't be used with --state",
        "--state @a.yaml | it is an input",
        "--state @r.json --out @r.json | also given to --out"
      })
  void badFlagsAreRefusedBeforeAnyWork(String flags, String cause) throws IOException {
    batch.run("run @a.yaml --trials 1e12 " + flags).refused(cause);
    assertThat(batch.files()).containsExactly("a.yaml");
  }

  @Test
  void theDefaultThreadsHonourSlurm() {
    assertThat(Cores.allowed(64, Map.of())).isEqualTo(64);
    assertThat(Cores.allowed(64, Map.of("SLURM_CPUS_ON_NODE", "16"))).isEqualTo(16);
    assertThat(Cores.allowed(64, Map.of("SLURM_CPUS_ON_NODE", "16", "SLURM_CPUS_PER_TASK", "4")))
        .isEqualTo(4);
    assertThat(Cores.allowed(2, Map.of("SLURM_CPUS_PER_TASK", "4"))).isEqualTo(2);
    assertThat(Cores.allowed(8, Map.of("SLURM_CPUS_PER_TASK", "0"))).isEqualTo(8);
  }
}
