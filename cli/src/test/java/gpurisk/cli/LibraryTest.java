package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.api.CheckpointAdvice;
import gpurisk.api.Output;
import gpurisk.api.Payback;
import gpurisk.api.Problem;
import gpurisk.api.Result;
import gpurisk.api.Sampler;
import gpurisk.api.Scenario;
import gpurisk.api.Simulation;
import gpurisk.cli.Cli.Answer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The library and the command line give the same answers. */
class LibraryTest {
  @ParameterizedTest
  @MethodSource("gpurisk.api.Scenario#bundledNames")
  void eachBundledScenarioGivesTheSameBytes(String name) {
    assertThat(Simulation.of(Scenario.bundled(name)).withTrials(1024).run().json())
        .isEqualTo(Cli.given("", "run " + name + " --trials 1024 --format json").out());
  }

  @ParameterizedTest
  @EnumSource
  void everyFigureIsTheCommandLines(Sampler sampler) {
    Scenario scenario =
        Scenario.bundled("h100-cluster").withCase("dear_power").with("discount_rate", 0.08);
    Result result = Simulation.of(scenario).withTrials(2048).withSeed(7).withSampler(sampler).run();
    Answer answer =
        Cli.given(
            "",
            "run h100-cluster --case dear_power --set discount_rate=0.08 --trials 2048 --seed 7"
                + " --format json --sampler "
                + sampler);
    assertThat(result.json()).isEqualTo(answer.out());

    Output tco = result.output("tco");
    assertThat(List.of(tco.mean(), tco.sd(), tco.min(), tco.max(), tco.percentile(90)))
        .isEqualTo(numbers(answer, "outputs.tco", "mean", "sd", "min", "max", "p90"));
    assertThat(List.of(tco.meanError(), tco.percentileError(10)))
        .isEqualTo(numbers(answer, "outputs.tco.error", "mean", "p10"));
    Payback payback = result.payback().orElseThrow();
    assertThat(List.of(payback.probability(), payback.error(), payback.probabilityByMonth(48)))
        .isEqualTo(numbers(answer, "payback", "probability", "error", "by_month.47"));
    CheckpointAdvice advice = result.checkpoint().orElseThrow();
    assertThat(List.of(advice.recommendedMinutes(), advice.efficiency()))
        .isEqualTo(numbers(answer, "checkpoint", "recommended_minutes", "efficiency"));
    assertThat(List.of(advice.shortestMinutes(), advice.longestMinutes()))
        .isEqualTo(numbers(answer, "checkpoint.band_minutes", "0", "1"));
    assertThat(result.breakdown())
        .hasSize(answer.json("breakdown").size())
        .allMatch(cost -> cost.mean() == answer.number("breakdown." + cost.name() + ".mean"));
  }

  @Test
  void theScenariosOwnSettingsAndWarningsCarryOver() {
    String text =
        """
        extends: h100-cluster
        simulation: {trials: 3000, seed: 5, sampler: lhs}
        power: {idle_share: "normal(25%, 10%)"}
        """;
    Result result = Simulation.of(Scenario.parse(text)).run();
    Answer answer = Cli.given(text, "run - --format json");
    assertThat(result.json()).isEqualTo(answer.out());
    assertThat(result.warnings()).extracting(Problem::field).containsExactly("power.idle_share");
  }

  private static List<Double> numbers(Answer answer, String section, String... keys) {
    return List.of(keys).stream().map(key -> answer.number(section + "." + key)).toList();
  }
}
