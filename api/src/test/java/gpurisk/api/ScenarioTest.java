package gpurisk.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioTest {
  private static final String TEXT =
      """
      model: custom
      variables:
        a: uniform(0, 1)
        b: normal(0, 1)
        k: 2
      correlations:
        - {between: [a, b], rank: 0.5}
      outputs:
        y: k * a
        z: b > 0
      options:
        big: {k: 10}
      cases:
        more: {k: base + 1}
      """;

  private final Scenario scenario = Scenario.parse(TEXT);

  private static Result run(Scenario scenario) {
    return Simulation.of(scenario).withTrials(4096).withSampler(Sampler.LHS).run();
  }

  private static InvalidInputException refusal(ThrowingCallable call) {
    return catchThrowableOfType(InvalidInputException.class, call);
  }

  @Test
  void codeBuildsTheSameScenarioAsText() {
    ScenarioBuilder builder =
        Scenario.builder("custom")
            .set("variables.a", "uniform(0, 1)")
            .set("variables.b", "normal(0, 1)")
            .set("variables.k", 2)
            .correlate("a", "b", 0.5)
            .set("outputs.y", "k * a")
            .set("outputs.z", "b > 0")
            .set("options.big.k", 10)
            .set("cases.more.k", "base + 1");
    Scenario built = builder.build();
    builder.set("variables.k", 3);
    assertThat(run(built).json()).isEqualTo(run(scenario).json());
  }

  @Test
  void theOptionComesFirstThenTheCaseThenOverrides() {
    Output y = run(scenario.with("k", "base * 2").withCase("more").withOption("big")).output("y");
    assertThat(y.mean()).isCloseTo(11, within(1e-3));
    assertThat(y.percentile(2.5)).isCloseTo(0.55, within(0.01));
    assertThat(run(scenario).output("y").mean()).isCloseTo(1, within(1e-3));
  }

  @Test
  void aNumberKeepsEveryBit() {
    for (double value : new double[] {0.1 + 0.2, 1.234, -1e-300, 1e300, 123_456}) {
      assertThat(run(scenario.with("outputs.c", value)).output("c").max()).isEqualTo(value);
    }
  }

  @Test
  void aFilesPathsStartFromItsFolder(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("base.yaml"), TEXT);
    Path file = Files.writeString(folder.resolve("mine.yaml"), "extends: base.yaml");
    assertThat(Scenario.read(file).options()).containsExactly("big");
    assertThat(refusal(() -> Scenario.read(Path.of("h100-cluster"))))
        .hasMessageContaining("no file");
  }

  @Test
  void everyMistakeComesTogetherWithItsPlace() {
    Scenario wrong =
        Scenario.parse("model: custom\nsimulation: {trials: 1}\noutputs:\n  y: 1 + oops\n");
    assertThat(refusal(() -> run(wrong)).problems())
        .extracting(Problem::source, Problem::line, Problem::column)
        .containsExactly(tuple("text", 2, 22), tuple("text", 4, 10));
  }

  @Test
  void aBuildersMistakesNameTheirFieldsAndNoLine() {
    ScenarioBuilder builder =
        Scenario.builder("custom").set("outputs.y", "oops").set("outputs.z", "1 +");
    assertThat(refusal(builder::build).problems())
        .extracting(Problem::field, Problem::source, Problem::line)
        .containsExactly(tuple("outputs.y", "", 0), tuple("outputs.z", "", 0));
    assertThat(refusal(() -> builder.set("outputs", 1))).hasMessageContaining("has keys");
    assertThat(refusal(() -> builder.set("model.x", 1))).hasMessageContaining("has a value");
  }

  @Test
  void badArgumentsAreRefusedAtOnce() {
    Simulation simulation = Simulation.of(scenario);
    Result result = run(scenario);
    assertThat(refusal(() -> Scenario.bundled("h100-clustr"))).hasMessageContaining("h100-cluster");
    assertThat(refusal(() -> Scenario.parse(" ".repeat(6 << 20)))).hasMessageContaining("5 MB");
    assertThat(refusal(() -> scenario.withCase("mare"))).hasMessageContaining("more");
    assertThat(refusal(() -> scenario.withOption("more"))).hasMessageContaining("big");
    assertThat(refusal(() -> scenario.with("k", Double.NaN))).hasMessageContaining("finite");
    assertThat(refusal(() -> simulation.withTrials(1))).hasMessageContaining("from 2");
    assertThat(refusal(() -> simulation.withThreads(0))).hasMessageContaining("from 1");
    assertThat(refusal(() -> result.output("tco"))).hasMessageContaining("no output");
    assertThat(refusal(() -> result.output("y").percentile(100))).hasMessageContaining("below 100");
    assertThat(refusal(() -> run(scenario.with("k", "ln(b)")))).hasMessageContaining("trial");
  }

  @Test
  void aCustomModelHasNoPaybackOrAdvice() {
    Result result = run(scenario);
    assertThat(result.payback()).isEmpty();
    assertThat(result.checkpoint()).isEmpty();
    assertThat(result.outputs()).extracting(Output::isProbability).containsExactly(false, true);
  }

  @Test
  void threadsMayShareASimulation() {
    Simulation shared =
        Simulation.of(Scenario.bundled("h100-cluster")).withTrials(2048).withSampler(Sampler.SOBOL);
    List<String> results =
        IntStream.rangeClosed(1, 4)
            .parallel()
            .mapToObj(n -> shared.withThreads(n).run().json())
            .toList();
    assertThat(results).containsOnly(shared.run().json());
  }

  @Test
  void anInterruptStopsARun() {
    Simulation endless = Simulation.of(scenario).withTrials(1_000_000_000_000L);
    Thread.currentThread().interrupt();
    assertThatThrownBy(endless::run).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
