package gpurisk.analysis.breakeven;

import static gpurisk.analysis.Runs.evaluator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.engine.tally.Summary;
import gpurisk.problems.Parameter;
import java.util.List;
import java.util.stream.Stream;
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

  @ParameterizedTest
  @CsvSource({"3, 70", "3, 1900000", "-40000, 3", "0.00007, 3"})
  void aFarTurnIsFoundBesideANearOne(double low, double high) {
    BreakevenCurve curve =
        search("(x - %s) * (%s - x)".formatted(low, high), "outputs.y.mean >= 0");
    assertThat(curve.crossings()).hasSize(2);
    assertThat(curve.crossings().getFirst().value()).isCloseTo(low, withinPercentage(1e-6));
    assertThat(curve.crossings().getLast().value()).isCloseTo(high, withinPercentage(1e-6));
    assertThat(List.of(curve.low(), curve.high())).containsExactly(-2e6, 2e6);
  }

  @Test
  void aNarrowWindowIsFoundBesideAnotherTurn() {
    assertThat(values(search("(x - 1.1) * (x - 7.1) * (x - 7.3)", "outputs.y.mean >= 0")))
        .containsExactly(new double[] {1.1, 7.1, 7.3}, within(1e-7));
  }

  /** The limit lies between the mean of the first trials and that of all, so the scan errs. */
  @ParameterizedTest
  @CsvSource({"1, >", "-1, <"})
  void aFalseTurnOnTheFirstTrialsHidesNoTrueOne(int sign, String comparison) {
    double first = meanOfNoise(4096);
    double all = meanOfNoise(16_384);
    // Near 2, y is the noise alone. Elsewhere it is above the limit, until it falls at 1,000.
    String noise = "(z - %s) / %s".formatted((first + all) / 2, all - first);
    String y = "%d * if(abs(x - 2) < 1, %s, 1000 - x)".formatted(sign, noise);
    BreakevenCurve curve =
        search(y, "outputs.y.mean " + comparison + " 0", "variables.z=normal(0, 1)");
    assertThat(values(curve)).containsExactly(new double[] {1000}, within(0.2));
    assertThat(curve.side()).isEqualTo("below");
    assertThat(curve.unsettled()).isNotEmpty().allMatch(x -> Math.abs(x - 2) < 1);
  }

  /** The highest of all the trials is well above that of the first, which never reach the limit. */
  @Test
  void aTurnThatOnlyAllTheTrialsShowIsFound() {
    double first = noise(4096).max();
    double all = noise(16_384).max();
    assertThat(all).isGreaterThan(first);
    double limit = (first + all) / 2;
    BreakevenCurve curve =
        search("z * clamp(x, 0, 1)", "outputs.y.max >= " + limit, "variables.z=normal(0, 1)");
    assertThat(values(curve)).containsExactly(new double[] {limit / all}, within(1e-3));
  }

  @Test
  void theSearchStopsShortOfTurnsThatItLeavesOut() {
    BreakevenCurve curve =
        search(
            "(x+15)*(x+5)*(x+0.7)*(x-0.7)*(x-2.2)*(x-3.5)*(x-8)*(x-100)*(x-1000)",
            "outputs.y.mean >= 0");
    assertThat(values(curve))
        .containsExactly(new double[] {-5, -0.7, 0.7, 2.2, 3.5, 8}, within(1e-7));
    assertThat(curve.low()).isBetween(-15.0, -5.0);
    assertThat(curve.high()).isBetween(8.0, 100.0);
    assertThat(curve.warnings()).singleElement().asString().contains("turns many times");
  }

  private static double[] values(BreakevenCurve curve) {
    return curve.crossings().stream().mapToDouble(Crossing::value).toArray();
  }

  private static double meanOfNoise(int trials) {
    return noise(trials).mean();
  }

  private static Summary noise(int trials) {
    Evaluator noise = evaluator("{model: custom, variables: {z: 'normal(0, 1)'}, outputs: {y: z}}");
    return FinishedRun.of(noise.withTrials(trials)).figures().main().summary();
  }

  private static BreakevenCurve search(String formula, String condition, String... more) {
    String[] sets =
        Stream.concat(Stream.of(more), Stream.of("outputs.y=" + formula)).toArray(String[]::new);
    return new BreakevenSearch("x", Condition.parse(Parameter.UNTIL, condition), List.of())
        .of(evaluator("{model: custom, variables: {x: 2}}", sets).withTrials(16_384));
  }
}
