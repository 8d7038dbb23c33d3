package gpurisk.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Asks each question of a scenario whose answers are known in closed form. */
class RequestsTest {
  /** The gain is a sum of uniforms with variances 9 / 12 and 1 / 12. */
  private static final Scenario LINEAR =
      Scenario.parse(
          """
          model: custom
          variables: {a: "uniform(0, 1)", b: "uniform(0, 1)", k: 3, fee: 1}
          outputs: {gain: k * a + b - fee}
          options: {small: {k: 1}, large: {k: 5}}
          cases: {dear: {fee: 2}}
          """);

  private static final Simulation SIMULATION = Simulation.of(LINEAR).withTrials(20_000);

  @AutoClose private final Runner runner = Runner.create();

  @TempDir Path folder;

  @Test
  void run() {
    Result result = runner.run(RunRequest.of(SIMULATION).withPercentile(2.5));
    assertThat(result.trials()).isEqualTo(20_000);
    assertThat(result.output("gain").mean()).isCloseTo(1, within(0.03));
    // Below 0, the distribution function is (x + 1)^2 / 6.
    assertThat(result.number("outputs.gain.p2_5").orElseThrow())
        .isCloseTo(Math.sqrt(0.15) - 1, within(0.04));
    assertThat(result.number("outputs.gain.p3")).isEmpty();
  }

  @Test
  void runInEveryCase() {
    CasesResult result = runner.run(RunRequest.of(SIMULATION).inEveryCase());
    assertThat(result.cases()).containsOnlyKeys("dear");
    assertThat(result.cases().get("dear").output("gain").mean())
        .isCloseTo(result.base().output("gain").mean() - 1, within(1e-9));
  }

  @Test
  void check() {
    CheckResult result = runner.run(CheckRequest.of(SIMULATION));
    assertThat(result.inputs()).contains("a", "b", "k");
    assertThat(result.percentile("a", 90)).isCloseTo(0.9, within(0.01));
  }

  @Test
  void compare() {
    CompareRequest request = CompareRequest.of(SIMULATION).by("gain").maximizing();
    List<RankedOption> ranking = runner.run(request).ranking();
    assertThat(ranking).extracting(RankedOption::name).containsExactly("large", "small");
    assertThat(ranking.getFirst().chanceBest()).isEqualTo(1);
    assertThat(ranking.getLast().regret()).isCloseTo(2, within(0.04));
    assertThat(runner.run(request.inEveryCase()).cases().get("dear").ranking().getFirst().measure())
        .satisfies(gain -> assertThat(gain.mean()).isCloseTo(1, within(0.05)));
  }

  @Test
  void sensitivity() {
    List<Driver> drivers = runner.run(SensitivityRequest.of(SIMULATION).deciding()).drivers();
    assertThat(drivers).extracting(Driver::path).containsExactly("a", "b");
    Driver first = drivers.getFirst();
    assertThat(first.firstOrder()).isCloseTo(0.9, within(0.03));
    assertThat(first.meanAtP90() - first.meanAtP10()).isCloseTo(2.4, within(0.03));
    // Knowing a, one declines when 3a - 0.5 is below 0, which saves 1 / 24 on average.
    assertThat(first.valueOfInformation().orElseThrow()).isCloseTo(1 / 24.0, within(0.005));
  }

  @Test
  void breakeven() {
    BreakevenResult result =
        runner.run(
            BreakevenRequest.of(SIMULATION, "fee").until("outputs.gain.mean >= 0").between(0, 9));
    assertThat(result.value().orElseThrow()).isCloseTo(2, within(0.03));
    assertThat(result.holds()).isEqualTo("below");
  }

  @Test
  void checkpoint() {
    CheckpointResult result =
        runner.run(
            CheckpointRequest.of(Simulation.of(Scenario.blankJob()).withTrials(2048))
                .with("job-mtbf-hours", "200")
                .with("stall-seconds", "30")
                .with("step-seconds", "60"));
    double young = Math.sqrt(2 * 0.5 * 200 * 60);
    assertThat(result.advice().recommendedMinutes()).isCloseTo(young, within(0.01 * young));
    assertThat(result.steps()).hasValue(Math.round(result.advice().recommendedMinutes()));
  }

  @Test
  void sweepKeepsThePointsThatArePossible() {
    SweepResult result = runner.run(SweepRequest.of(SIMULATION, "k=1,nothing").varying("fee=0,1"));
    assertThat(result.points()).hasSize(4);
    assertThat(result.points().get(1).values()).isEqualTo(Map.of("k", "1", "fee", "1"));
    assertThat(result.points().get(1).mean("gain").orElseThrow()).isCloseTo(0, within(0.02));
    assertThat(result.points().getLast().mean("gain")).isEmpty();
    assertThat(result.errors()).extracting(Problem::code).containsExactly("unknown_name");
  }

  @Test
  void paper() {
    PaperResult paper =
        runner.run(
            PaperRequest.of(
                RunRequest.of(SIMULATION),
                PaperOptions.usual().withConfidence(0.5).without("options")));
    assertThat(paper.run().json()).isEqualTo(SIMULATION.run().json());
    assertThat(paper.budget().orElseThrow()).isCloseTo(1, within(0.04));
    assertThat(paper.sensitivity()).isPresent();
    assertThat(paper.options()).isEmpty();
  }

  @Test
  void shardsMergeToTheWhole() throws IOException {
    List<Path> shards = new ArrayList<>();
    for (int index = 3; index > 0; index--) {
      shards.add(folder.resolve(index + ".shard"));
      try (OutputStream out = Files.newOutputStream(shards.getLast())) {
        runner.run(RunRequest.of(SIMULATION).shard(index, 3)).write(out);
      }
    }
    assertThat(runner.run(MergeRequest.of(shards)).json()).isEqualTo(SIMULATION.run().json());
  }

  @Test
  void aRemoteRunnerGivesTheSameResult() {
    RemoteRunner halves =
        job ->
            RemoteRunner.combine(
                RemoteRunner.runShard(job, 2, 2, 1), RemoteRunner.runShard(job, 1, 2, 1));
    assertThat(runner.run(RunRequest.of(SIMULATION).withRemoteRunner(halves)).json())
        .isEqualTo(SIMULATION.run().json());
  }

  @Test
  void fit() {
    byte[] csv = "单价\n1万\n2万\n3万\n4万\n5万\n".getBytes(Charset.forName("GBK"));
    FitResult result =
        runner.run(
            FitRequest.of(FitRequest.Kind.VALUES, "-", new ByteArrayInputStream(csv))
                .with("encoding", "GBK")
                .with("column", "单价"));
    assertThat(result.json()).contains("\"mean\": 30000");
  }

  @Test
  void aRefusalNamesItsCodeAndParameter() {
    Problem problem =
        catchThrowableOfType(
                InvalidInputException.class,
                () -> runner.run(SensitivityRequest.of(SIMULATION).withOutput("gian")))
            .problems()
            .getFirst();
    assertThat(problem.code()).isEqualTo("unknown_name");
    assertThat(problem.parameter()).isEqualTo("output");
    assertThat(problem.message()).contains("gain");
  }

  @Test
  void aRequirementSaysHowFarAResultFallsShort() {
    Result result = SIMULATION.run();
    assertThat(Requirement.parse("outputs.gain.mean > 0.5").shortfall(result)).isEmpty();
    assertThat(Requirement.parse("run.trials < 1k").shortfall(result).orElseThrow().message())
        .endsWith("it is 20000");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "XLSX")
  void anAnswerCanBeWrittenInAnyFormat(Format format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    SIMULATION.run().write(format, out);
    assertThat(out.toString(UTF_8)).containsIgnoringCase("gain");
  }

  @Test
  void aFilesNameChoosesItsFormat() {
    assertThat(Format.forFile("a.b/Paper.HTM")).hasValue(Format.HTML);
    assertThat(Format.forFile("md")).hasValue(Format.MARKDOWN);
    assertThat(Format.forFile("paper.pdf")).isEmpty();
  }
}
