package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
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
  @ValueSource(strings = {"random", "lhs", "sobol"})
  void sevenShardsInAnyOrderGiveTheBytesOfOneProcess(String sampler) {
    for (String scenario : List.of("h100-cluster --case weak_demand", "@a.yaml")) {
      String run = "run " + scenario + " --trials 12345 --percentiles 99.9 --sampler " + sampler;
      String alone = batch.run(run + " --format json --threads 3").succeeded().out();
      List<String> shards = batch.shards(run, 7);
      Random random = new Random(1);
      for (int order = 0; order < 2; order++) {
        Collections.shuffle(shards, random);
        assertThat(batch.merge(shards, "--format json").succeeded().out()).isEqualTo(alone);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run h100-cluster",
        "sweep h100-cluster --vary resale=0,0.1 --vary cluster.gpus=8"
      })
  void everyFormatIsTheSame(String command) throws IOException {
    String outs = "--out @N.html --out @N.xlsx --out @N.csv --out @N.md --require run.seed>1";
    String run = command + " --trials 3000";
    Answer alone = batch.run(run + " " + outs.replace("N", "alone")).exited(Main.UNMET);
    assertThat(batch.merge(batch.shards(run, 3), outs.replace("N", "merged"))).isEqualTo(alone);
    for (String kind : List.of("html", "xlsx", "csv", "md")) {
      assertThat(batch.bytes("merged." + kind)).as(kind).isEqualTo(batch.bytes("alone." + kind));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 3", "1024, 2", "1025, 5", "5000, 1"})
  void thereMayBeMoreShardsThanBlocks(int trials, int count) {
    for (String command : List.of("run @a.yaml", "sweep @a.yaml --vary scale=2")) {
      String run = command + " --trials " + trials;
      assertThat(batch.merge(batch.shards(run, count), "--format json").succeeded())
          .isEqualTo(batch.run(run + " --format json"));
    }
  }

  @Test
  void mergeNeedsNoneOfTheScenariosFiles() throws IOException {
    List<Path> files =
        List.of(
            batch.write("in/data.csv", "price\n2\n3\nn/a\n5\n"),
            batch.write("in/other.csv", "price\n7\n11\n"),
            batch.write(
                "in/parent.yaml",
                "model: custom\nvariables:\n  p: empirical(\"data.csv\")\n  q: 1\n"),
            batch.write("child.yaml", "extends: in/parent.yaml\noutputs:\n  y: p * q\n"));
    String run = "run @child.yaml --trials 5000 --set 'q=empirical(\"@in/other.csv\")'";
    Answer alone = batch.run(run + " --format json").succeeded();
    List<String> shards = batch.shards(run, 2);
    for (Path file : files) {
      Files.delete(file);
    }
    assertThat(batch.merge(shards, "--format json")).isEqualTo(alone);
    assertThat(alone.number("outputs.y.max")).isEqualTo(55);
  }

  @Test
  void aShardCarriesAFaultLog() throws IOException {
    Path log = batch.write("faults.csv", "hours,node\n5,a\n90,b\n90,c\n300,a\n610,d\n");
    batch.write(
        "replay.yaml",
        """
        model: training
        training: {gpus: 64, price_per_gpu_hour: 2, compute_days: 20}
        reliability:
          trace: {file: faults.csv, nodes: 16, days: 30}
        checkpoint: {stall_seconds: 60}
        """);
    Answer alone = batch.run("run @replay.yaml --trials 2500 --format json").succeeded();
    List<String> shards = batch.shards("run @replay.yaml --trials 2500", 2);
    Files.delete(log);
    assertThat(batch.merge(shards, "--format json")).isEqualTo(alone);
  }

  @Test
  void theClampingRuleAppliesToTheTotal() {
    String run = "run h100-cluster --trials 16384 --set 'power.idle_share=uniform(-LOW, 0.5)'";
    // Just under 1% in all, so that some shards have more.
    String under = run.replace("LOW", "0.0044");
    Answer alone = batch.run(under).succeeded();
    assertThat(alone.err()).contains("of 16,384 trials; those took the nearest");
    assertThat(batch.merge(batch.shards(under, 8), "")).isEqualTo(alone);
    String over = run.replace("LOW", "0.008");
    assertThat(batch.merge(batch.shards(over, 2), "").refused("of 16,384 trials, which is over 1%"))
        .isEqualTo(batch.run(over));
  }

  @Test
  void aFailedTrialStopsItsShardAndLeavesNoFile() throws IOException {
    batch
        .run("run @a.yaml --set outputs.y=ln(x) --trials 8192 --shard 2/2 --out @2.shard")
        .refused("outputs.y", "is not a number in trial 4");
    assertThat(batch.files()).containsExactly("a.yaml");
  }

  @Test
  void missingRepeatedAndDamagedShardsAreNamed() throws IOException {
    List<String> shards = batch.shards("run @a.yaml --trials 6000", 5);
    batch.merge(shards.subList(0, 4), "").refused("shard 5/5 is missing");
    batch.merge(List.of("@2.shard"), "").refused("4 of the 5 shards are missing: 1,3-5");
    Files.copy(folder.resolve("3.shard"), folder.resolve("copy.shard"));
    batch.merge(shards, "@copy.shard").refused("copy.shard: shard 3/5 is repeated", "3.shard has");
    batch.merge(shards, "@none.shard @a.yaml").refused("none.shard: there is no", "a.yaml: is not");
    byte[] whole = batch.bytes("4.shard");
    Files.write(folder.resolve("4.shard"), Arrays.copyOf(whole, whole.length - 1));
    batch.merge(shards, "--out @result.json").refused("4.shard: is damaged");
    assertThat(batch.files()).doesNotContain("result.json");
  }

  @Test
  void aForeignShardIsNamedWithWhatDiffers() {
    batch.shards("run @a.yaml --trials 6000", 2);
    Map.of(
            "run @a.yaml --trials 6000 --shard 2/2 --seed 2", "its seed is 2, not 1",
            "run @a.yaml --trials 7000 --shard 2/2", "is 7,000, not 6,000",
            "run @a.yaml --trials 6000 --shard 2/2 --sampler lhs", "its sampler is lhs",
            "run @a.yaml --trials 6000 --shard 2/2 --set scale=2", "overrides or data differ",
            "run @a.yaml --trials 6000 --shard 2/2 --percentiles 3", "--percentiles differ",
            "run @a.yaml --trials 6000 --shard 2/3", "one of 3 shards, not of 2",
            "sweep @a.yaml --trials 6000 --shard 2/2 --vary scale=1", "its command is sweep")
        .forEach(
            (line, cause) -> {
              batch.run(line + " --out @x.shard").succeeded();
              batch.run("merge @1.shard @x.shard").refused("x.shard: is not from the same", cause);
            });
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
