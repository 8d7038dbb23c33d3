package gpurisk.analysis.compare;

import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.analysis.trials.Estimate;
import gpurisk.problems.Code;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChoiceAmongOptionsTest {
  private static final String SIZES =
      """
      model: cluster
      horizon_months: 36
      discount_rate: 10%
      variables: {work: 'uniform(50k, 180k)', idle: 'uniform(0, 1)'}
      cluster: {gpus: 64}
      capex: {servers: {cost: cluster.gpus * 40k}}
      demand: {useful_gpu_hours_per_month: work}
      alternative: {price_per_gpu_hour: 3}
      options:
        small: {cluster.gpus: 96}
        large: {cluster.gpus: 192}
      """;

  private static final double PER_HOUR =
      3 * IntStream.rangeClosed(1, 36).mapToDouble(m -> Math.pow(1.1, -m / 12.0)).sum();

  private static double gain(int gpus, double work) {
    return PER_HOUR * Math.min(work, 730.0 * gpus) - 40_000.0 * gpus;
  }

  private static double meanOverWork(DoubleUnaryOperator value) {
    return IntStream.range(0, 10_000)
        .mapToDouble(i -> value.applyAsDouble(50_000 + 13 * (i + 0.5)))
        .average()
        .orElseThrow();
  }

  /**
   * Two draws that add up to the same uniform work can't be binned, and so take the nested
   * estimator.
   */
  @ParameterizedTest
  @ValueSource(strings = {"uniform(50k, 180k)", "uniform(50k, 115k) + 65k * bernoulli(50%)"})
  void learningIsWorthWhatTheBetterChoiceGains(String work) {
    double knowing = meanOverWork(each -> Math.max(Math.max(gain(96, each), gain(192, each)), 0));
    double blind =
        Math.max(meanOverWork(each -> gain(96, each)), meanOverWork(each -> gain(192, each)));
    List<OptionRanking.Worth> worths =
        OptionComparison.BY_COST
            .withWorthLearning()
            .of(evaluator(SIZES, "work=" + work).withTrials(400_000))
            .worthLearning()
            .orElseThrow();
    assertThat(worths).extracting(OptionRanking.Worth::path).containsExactly("work", "idle");
    assertThat(worths.getFirst().amount().value()).isCloseTo(knowing - blind, withinPercentage(3));
    assertThat(worths.getLast().amount().value()).isZero();
  }

  /** For the highest of 0, x and -x, knowing a standard normal x is worth the mean of its size. */
  @Test
  void learningCountsAnInputThatOnlyOneOptionHasAndWhatAPartnerTells() {
    String bets =
        """
        model: custom
        variables: {x: 'normal(0, 1)', hint: 'normal(0, 1)', own: 0}
        correlations: [{between: [x, hint], rank: 0.5}]
        outputs: {y: x}
        options: {up: {}, down: {outputs.y: -x}, apart: {own: 'uniform(-1, 1)', outputs.y: own}}
        """;
    Map<String, Double> worths = new HashMap<>();
    OptionComparison.BY_COST
        .by("y")
        .maximizing()
        .withWorthLearning()
        .of(evaluator(bets).withTrials(400_000))
        .worthLearning()
        .orElseThrow()
        .forEach(worth -> worths.put(worth.path(), worth.amount().value()));
    assertThat(worths.get("x")).isCloseTo(Math.sqrt(2 / Math.PI), within(0.015));
    assertThat(worths.get("hint"))
        .isCloseTo(2 * Math.sin(Math.PI / 12) * Math.sqrt(2 / Math.PI), within(0.015));
    assertThat(worths.get("own")).isCloseTo(0.25, within(0.015));
  }

  @ParameterizedTest
  @CsvSource({"rent, 0", "small, 96", "as_written, 64"})
  void aSavingIsMeasuredAgainstTheBaseline(String baseline, int gpus) {
    OptionRanking ranking =
        OptionComparison.BY_COST.against(baseline).of(evaluator(SIZES).withTrials(100_000));
    Estimate saving = ranking.named("large").orElseThrow().saving().orElseThrow();
    assertThat(saving.value())
        .isCloseTo(
            meanOverWork(work -> gain(192, work) - gain(gpus, work)), within(2 * saving.error()));
    assertThat(saving.error()).isBetween(5_000.0, 25_000.0);
    assertThat(ranking.ranking())
        .extracting(Standing::name)
        .containsExactlyInAnyOrder("large", "small", "rent");
  }

  @Test
  void anUnknownBaselineIsRefused() {
    refused(
        () -> OptionComparison.BY_COST.against("smal").of(evaluator(SIZES)),
        Code.UNKNOWN_NAME,
        "--baseline",
        "did you mean small");
  }
}
