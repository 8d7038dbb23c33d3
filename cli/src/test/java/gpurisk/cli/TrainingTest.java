package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  private static final String RUN =
      """
      model: training
      training: {gpus: 1000, price_per_gpu_hour: 2, compute_days: 10}
      checkpoint: {stall_seconds: 60}
      reliability:
        restart_minutes: 10
      """;
  private static final String EVEN = RUN + "  gpu_mtbf_hours: 5000\n";
  private static final String BURSTY = EVEN + "  failure_shape: 0.4\n";

  @TempDir Path folder;

  private static Answer run(String scenario, String flags) {
    return Cli.given(scenario, "run - --trials 2048 --format json " + flags);
  }

  private static String traced(Path log, String nodes) {
    return RUN + "  trace: {file: '" + log + "', nodes: " + nodes + ", days: 10}\n";
  }

  @Test
  void workInTokensAndItemsThatFollowTheRun() {
    Answer answer =
        run(
            """
            model: training
            training: {gpus: 100, price_per_gpu_hour: 2, tokens: 8.64B, parameters: 100B,
                       peak_tflops: 200, mfu: 50%}
            checkpoint: {interval_minutes: 600, stall_seconds: 1440, size_gb: 10, write_price_per_gb: 1}
            costs:
              team: {category: staff, quantity: wall_days, unit_price: 1000}
              fee: {category: compute, cost: gpu_hours * 0.5}
            """,
            "");
    // 144 hours of work in 15 intervals, each with a stall of 0.4 hours.
    assertThat(answer.number("outputs.wall_days.p50")).isCloseTo(6.25, withinPercentage(1e-9));
    assertThat(answer.number("breakdown.storage.mean")).isEqualTo(150);
    assertThat(answer.number("breakdown.compute.mean")).isCloseTo(37_500, withinPercentage(1e-9));
    assertThat(answer.number("outputs.total_cost.p50")).isCloseTo(43_900, withinPercentage(1e-9));
  }

  @Test
  void mistakesInTheWorkAreNamed() {
    run(EVEN, "--set training.tokens=1T").refused("training.tokens", "training.mfu", "parameters");
    run(EVEN, "--set training.compute_days=wall_days").refused("depends on itself");
    run(EVEN, "--set checkpoint=null").refused("checkpoint.stall_seconds");
    assertThat(run(EVEN, "--set training.mfu=40%").succeeded().err()).contains("training.mfu");
  }

  @Test
  void aHopelessRunIsRefusedWithAnIntervalThatWorks() {
    String shorter = "An interval of 23.8 minutes would work";
    run(EVEN, "--set checkpoint.interval_minutes=6000").refused("10^6", "20 times", shorter);
    run(EVEN, "--set checkpoint.interval_minutes=23.8").succeeded();
    run(BURSTY, "--set reliability.failure_shape=6 --set checkpoint.interval_minutes=900")
        .refused("never finish", shorter);
    run(EVEN, "--set reliability.restart_minutes=6000").refused("No interval would work");
    run(BURSTY, "--set reliability.gpu_mtbf_hours=0.01").refused("No interval would work");
  }

  @Test
  void aHopelessTailTrialIsNamedWhateverTheThreads() {
    String tail = "--set 'reliability.gpu_mtbf_hours=if(bernoulli(0.2%), 50, 5000)'";
    String flags = tail + " --set checkpoint.interval_minutes=120 --threads ";
    Answer one = run(EVEN, flags + 1).refused("never finish in trial ", "truncate");
    assertThat(run(EVEN, flags + 3).err()).isEqualTo(one.err());
  }

  @Test
  void aFieldOutOfRangeIsBlamedAndNotTheRun() {
    for (String scenario : new String[] {EVEN, BURSTY}) {
      run(scenario, "--set 'reliability.gpu_mtbf_hours=if(bernoulli(5%), -1, 5000)'")
          .refused("reliability.gpu_mtbf_hours: is -1 in trial");
    }
    run(BURSTY, "--set 'reliability.failure_shape=uniform(-2, -1)'").refused("failure_shape: is");
  }

  @Test
  void withBurstsOptimalIsTheRecommendationAndBeatsTheEvenOne() {
    String trials = "run - --trials 30k --format json ";
    Answer optimal = Cli.given(BURSTY, trials);
    double minutes = optimal.number("checkpoint.recommended_minutes");
    double even = optimal.number("outputs.optimal_interval_minutes.p50");
    assertThat(optimal.number("outputs.checkpoints.max")).isEqualTo(Math.ceil(14_400 / minutes));
    assertThat(minutes).isGreaterThan(1.1 * even);
    for (double other : new double[] {even, 1.25 * minutes}) {
      Answer fixed = Cli.given(BURSTY, trials + "--set checkpoint.interval_minutes=" + other);
      assertThat(fixed.number("outputs.goodput.mean"))
          .isLessThan(optimal.number("outputs.goodput.mean"));
      assertThat(fixed.json("checkpoint.recommended_minutes").doubleValue())
          .isCloseTo(minutes, withinPercentage(1e-9));
    }
    Answer reseeded = run(BURSTY, "--seed 2");
    assertThat(reseeded.json("scenario")).isEqualTo(optimal.json("scenario"));
  }

  @Test
  void aTraceIsReplayedAndHashed() throws IOException {
    Path log = folder.resolve("faults.csv");
    String rows = "time,node\n2026-01-01 00:00,a\n2026-01-01 00:00,b\n2026-01-04 06:00,a\n";
    Files.writeString(log, rows);
    String flags =
        "--set checkpoint.interval_minutes=0.001 --set checkpoint.stall_seconds=0"
            + " --set reliability.restart_minutes=0";
    Answer before = run(traced(log, "125"), flags);
    assertThat(before.number("outputs.failures.p1")).isEqualTo(2);
    assertThat(before.number("outputs.failures.p99")).isEqualTo(2);
    assertThat(run(traced(log, "25"), flags).number("outputs.failures.p50")).isEqualTo(10);
    Files.writeString(log, rows + "2026-01-05 06:00,c\n");
    assertThat(run(traced(log, "125"), flags).json("scenario.sha256"))
        .isNotEqualTo(before.json("scenario.sha256"));

    run(traced(log, "2"), "").refused("reliability.trace.file", "3 different nodes");
    run(traced(log, "12.5"), "").refused("reliability.trace.nodes", "whole number");
    run(traced(log, "125"), "--set training.gpus=1B").refused("10,000 times");
    run(traced(folder.resolve("none.csv"), "125"), "").refused("trace.file", "none.csv");
    run(traced(log, "125") + "  gpu_mtbf_hours: 5k\n", "").refused("can't be given with");
  }

  @Test
  void theBundledCasesDoWhatTheirCommentsSay() {
    Answer base = bundled("");
    assertThat(bundled("--case mixture_of_experts").number("outputs.compute_cost.mean"))
        .isCloseTo(0.55 * base.number("outputs.compute_cost.mean"), withinPercentage(2));
    assertThat(bundled("--case long_context").number("outputs.compute_cost.mean"))
        .isCloseTo(1.15 * base.number("outputs.compute_cost.mean"), withinPercentage(0.5));
    Answer multimodal = bundled("--case multimodal");
    double data =
        multimodal.number("breakdown.data.mean") + multimodal.number("breakdown.storage.mean");
    assertThat(data / multimodal.number("outputs.total_cost.mean")).isBetween(0.10, 0.15);
    assertThat(base.json("breakdown").has("power")).isFalse();
  }

  private static Answer bundled(String flags) {
    return Cli.given("", "run train-70b --trials 4096 --format json " + flags).succeeded();
  }
}
