package gpurisk.analysis.breakeven;

import static gpurisk.analysis.Runs.evaluator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.analysis.Condition;
import gpurisk.problems.Parameter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakevenSearchTest {
  @Test
  void theRentThatRepaysAPurchaseIsItsAnnuity() {
    String cluster =
        """
        model: cluster
        horizon_months: 36
        discount_rate: 8%
        cluster: {gpus: 8}
        capex: {server: {cost: 250k}}
        demand: {utilization: 55%}
        alternative: {price_per_gpu_hour: 3}
        """;
    double monthly = Math.pow(1.08, 1 / 12.0) - 1;
    double payment = 250_000 * monthly / (1 - Math.pow(1 + monthly, -36));
    BreakevenCurve curve =
        new BreakevenSearch("alternative.price_per_gpu_hour", BreakevenSearch.GAINS, List.of())
            .of(evaluator(cluster));
    assertThat(curve.crossings()).hasSize(1);
    assertThat(curve.nearest().orElseThrow().value())
        .isCloseTo(payment / (8 * 730 * 0.55), withinPercentage(1e-6));
    assertThat(curve.side()).isEqualTo("above");
  }

  /** The P90 of x times an exponential is x ln 10. */
  @Test
  void aPercentileCrossesWithinItsStatedError() {
    Crossing crossing = search("x * exponential(1)", "outputs.y.p90 <= 10").nearest().orElseThrow();
    assertThat(crossing.error()).isBetween(0.02, 0.15);
    assertThat(crossing.value()).isCloseTo(10 / Math.log(10), within(2 * crossing.error()));
    assertThat(crossing.holdsAbove()).isFalse();
  }

  @Test
  void bothRootsOfAParabolaAreFound() {
    List<Crossing> roots = search("(x - 1.3) * (x - 7.1)", "outputs.y.mean >= 0").crossings();
    assertThat(roots.stream().mapToDouble(Crossing::value).toArray())
        .containsExactly(new double[] {1.3, 7.1}, within(1e-7));
    assertThat(roots).extracting(Crossing::side).containsExactly("below", "above");
  }

  @ParameterizedTest
  @CsvSource({"outputs.y.mean > 0, everywhere", "outputs.y.mean < 0, nowhere"})
  void aConditionThatNeverTurnsHasNoCrossing(String condition, String side) {
    BreakevenCurve curve = search("x^2 + 1", condition);
    assertThat(curve.crossings()).isEmpty();
    assertThat(curve.side()).isEqualTo(side);
  }

  private static BreakevenCurve search(String formula, String condition) {
    return new BreakevenSearch("x", Condition.parse(Parameter.UNTIL, condition), List.of())
        .of(
            evaluator("{model: custom, variables: {x: 2}}", "outputs.y=" + formula)
                .withTrials(16_384));
  }
}
