package gpurisk.analysis;

import static gpurisk.analysis.Runs.bundled;
import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.figure;
import static gpurisk.analysis.Runs.refused;
import static gpurisk.analysis.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.tally.Summary;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluatorTest {
  private static final String LINE =
      """
      model: custom
      variables: {a: "uniform(1, 3)", b: "normal(10, 2)"}
      outputs:
        y: a * b + 5
        broken: ln(normal(0, 1))
      """;

  @Test
  void aHeldInputLeavesTheClosedFormOfTheOthers() {
    Evaluator held = evaluator(LINE).withTrials(16_384).holding(Parameter.VARY, "a", 3, false);
    Summary y = ask(held, "outputs.y.mean").main().summary();
    assertThat(y.mean()).isCloseTo(35, within(4 * 6.0 / 128));
    assertThat(y.sd()).isCloseTo(6, withinPercentage(3));
    Summary both =
        ask(held.holding(Parameter.VARY, "b", -2, false), "outputs.y.mean").main().summary();
    assertThat(List.of(both.min(), both.max())).containsOnly(-1.0);
  }

  @Test
  void evaluatorsMadeFromOneAnotherMeetTheSameDraws() {
    Evaluator base = evaluator(LINE);
    DoubleFunction<Double> excess =
        a ->
            ask(base.holding(Parameter.VARY, "a", a, false), "outputs.y.mean")
                    .main()
                    .summary()
                    .mean()
                - 5;
    assertThat(excess.apply(7)).isCloseTo(7 * excess.apply(1), within(1e-9));
  }

  @Test
  void anOutputThatIsNotAskedForIsNotComputed() {
    assertThat(ask(evaluator(LINE), "outputs.y.p90").outputs())
        .extracting(OutputSummary::name)
        .containsExactly("y");
    refused(() -> ask(evaluator(LINE), "outputs.broken.mean"), Code.NOT_A_NUMBER, "outputs.broken");
  }

  @ParameterizedTest
  @CsvSource({
    "outputs.npv.p10, 1, 0, false",
    "payback.probability, 1, 0, false",
    "breakdown.power.mean, 0, 1, false",
    "checkpoint.recommended_minutes, 0, 0, true"
  })
  void aFigureAloneIsThatOfAWholeRun(String path, int outputs, int categories, boolean advice) {
    Evaluator cluster = bundled("h100-cluster");
    Evaluation alone = ask(cluster, path);
    assertThat(alone.outputs()).hasSize(outputs);
    assertThat(alone.breakdown()).hasSize(categories);
    assertThat(alone.checkpoint().isPresent()).isEqualTo(advice);
    assertThat(named(cluster, path).in(alone).orElseThrow().value())
        .isEqualTo(figure(run(cluster), path));
  }

  @Test
  void aHeldValueOutOfRangeIsRefusedInTheNameOfItsAsker() {
    Evaluator held = bundled("h100-cluster").holding(Parameter.VARY, "cluster.gpus", -8, false);
    refused(held::compile, Code.OUT_OF_RANGE, "--vary", "cluster.gpus");
  }

  private static Evaluation ask(Evaluator evaluator, String path) {
    return evaluator.evaluate(List.of(named(evaluator, path)));
  }

  private static RunFigure named(Evaluator evaluator, String path) {
    return RunFigure.byPath(evaluator.compile(), evaluator.settings()).get(path);
  }
}
