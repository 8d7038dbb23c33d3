package gpurisk.analysis.optimize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Runs;
import gpurisk.analysis.check.ScenarioCheck;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptimizerTest {
  private static final String NEWSVENDOR =
      """
      model: custom
      variables: {stock: 100, wanted: "normal(100, 20)"}
      outputs: {profit: "5 * min(stock, wanted) - 3 * stock"}
      """;
  private static final SearchArguments STOCK =
      SearchArguments.NONE.varying("stock=20..200").seeking("outputs.profit.mean", true);

  private static Optimum search(String text, int trials, SearchArguments arguments) {
    return Optimizer.of(Runs.evaluator(text).withTrials(trials), arguments);
  }

  private static Optimum lowest(String formula, String... axesAndConditions) {
    SearchArguments arguments = SearchArguments.NONE.seeking("y", false);
    for (String text : axesAndConditions) {
      arguments = text.startsWith("outputs.") ? arguments.subjectTo(text) : arguments.varying(text);
    }
    return search(
        "model: custom\nvariables: {a: 1, b: 1, c: 1}\noutputs:\n  sum: a + b + c\n  y: " + formula,
        2,
        arguments);
  }

  private static double best(Optimum found, String path) {
    return (Double) found.values().get(path);
  }

  /** The best stock is the demand's 40th percentile. Its profit is 200 - 100 phi(z). */
  @Test
  void theNewsvendorHasItsClosedForm() {
    Optimum found = search(NEWSVENDOR, Optimizer.USUAL_TRIALS, STOCK);
    assertThat(best(found, "stock")).isCloseTo(94.933, within(1.0));
    assertThat(found.confirmed().objective().value())
        .isCloseTo(161.366, within(0.6))
        .isNotEqualTo(found.best().objective().value());
    assertThat(found.nearBest().get("stock").getFirst()).isCloseTo(89.1, within(0.6));
    assertThat(found.nearBest().get("stock").getLast()).isCloseTo(100.7, within(0.6));
    assertThat(found.warnings()).isEmpty();
    // The P10 is best where the stock is the demand's own P10.
    assertThat((Double) found.space().values(found.frontier().getLast().point()).get("stock"))
        .isCloseTo(74.37, within(1.5));
  }

  @Test
  void aConditionBindsOrCannotBeMet() {
    Optimum bound =
        search(NEWSVENDOR, Optimizer.USUAL_TRIALS, STOCK.subjectTo("outputs.profit.p10 >= 120"));
    assertThat(best(bound, "stock")).isCloseTo((5 * 74.369 - 120) / 3, within(1.0));
    assertThat(bound.isFeasible()).isTrue();
    assertThat(bound.nearBest().get("stock").getLast())
        .isCloseTo(best(bound, "stock"), within(0.2));
    assertThat(bound.frontier()).allMatch(bound.goal()::isFeasible);
    Optimum nearest = search(NEWSVENDOR, 8192, STOCK.subjectTo("outputs.profit.p10 >= 190"));
    assertThat(nearest.isFeasible()).isFalse();
    assertThat(best(nearest, "stock")).isCloseTo(74.37, within(1.5));
  }

  @Tag("slow")
  @Test
  void onRandomGridsItFindsTheBestOfThemAll() {
    for (int seed = 0; seed < 12; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      double[] at = random.doubles(3, 2, 19).toArray();
      double tilt = random.nextDouble(-0.9, 0.9);
      int cap = seed % 2 == 0 ? 99 : (int) (at[0] + at[1] + at[2]) - 4;
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < 22 * 22 * 22; i++) {
        int a = i % 22;
        int b = i / 22 % 22;
        int c = i / 484;
        least =
            a + b + c > cap
                ? least
                : Math.min(
                    least,
                    Math.pow(a - at[0] + tilt * (b - at[1]), 2)
                        + Math.pow(b - at[1], 2)
                        + Math.abs(c - at[2]));
      }
      Optimum found =
          lowest(
              "(a - %1$s + %4$s * (b - %2$s)) ^ 2 + (b - %2$s) ^ 2 + abs(c - %3$s)"
                  .formatted(at[0], at[1], at[2], tilt),
              "a=0..21:step=1",
              "b=0..21:step=1",
              "c=0..21:22",
              "outputs.sum.mean <= " + cap);
      assertThat(found.best().objective().value())
          .as("seed %d", seed)
          .isCloseTo(least, within(1e-9));
      assertThat(found.evaluations()).isLessThan(500);
    }
  }

  @Test
  void itFollowsTheEdgeOfACondition() {
    Optimum found = lowest("-a * b", "a=0..10", "b=0..30", "outputs.sum.mean <= 9");
    assertThat(found.best().objective().value()).isCloseTo(-16, within(0.05));
  }

  @Test
  void itPassesOverALesserPeak() {
    assertThat(best(lowest("min((a - 2) ^ 2, 9 * (a - 8.7654) ^ 2 - 1)", "a=0..10"), "a"))
        .isCloseTo(8.7654, within(1e-4));
  }

  @Test
  void aFewCandidatesAreAllRunAndTheFrontierIsExact() {
    Optimum found =
        search(
            NEWSVENDOR,
            4096,
            SearchArguments.NONE.varying("stock=50..120:step=5").seeking("profit", true));
    assertThat(found.evaluations()).isEqualTo(15);
    assertThat(found.frontier())
        .map(each -> found.space().values(each.point()).get("stock"))
        .containsExactly(95.0, 90.0, 85.0, 80.0, 75.0);
  }

  @Test
  void formulasMayBeListed() {
    Optimum found = lowest("abs(a - 4.5) + abs(b - 3)", "a=base * 2, 9, base + 3", "b=0..5");
    assertThat(found.formulas()).containsExactly(Map.entry("a", "base + 3"), Map.entry("b", "3"));
    assertThat(found.nearBest()).containsOnlyKeys("b");
  }

  @Test
  void refusedCandidatesAreCountedButAMisspeltPathIsAnError() {
    Optimum found = lowest("sqrt(a - 3) + (a - 5) ^ 2", "a=0..9:step=1");
    assertThat(best(found, "a")).isEqualTo(5);
    assertThat(found.refused()).hasSize(3);
    Runs.refused(
        () ->
            search(
                NEWSVENDOR, 2, SearchArguments.NONE.varying("stok=1..9").seeking("profit", true)),
        Code.UNKNOWN_NAME,
        "did you mean stock");
    Runs.refused(
        () -> search(NEWSVENDOR, 2, STOCK.subjectTo("outputs.proft.p10 > 0")),
        Code.UNKNOWN_NAME,
        "outputs.profit.p10");
    Runs.refused(() -> lowest("sqrt(a - 30)", "a=0..9"), Code.NOT_A_NUMBER, "outputs.y");
  }

  @Test
  void itWarnsOfABoundAndOfAnIdleAxis() {
    assertThat(lowest("-a", "a=0.5..7.25", "b=1..3").warnings())
        .extracting(Diagnostic::code, Diagnostic::field)
        .containsExactly(tuple(Code.AT_BOUND, "a"), tuple(Code.NO_EFFECT, "b"));
    assertThat(best(lowest("-a", "a=0.5..7.25"), "a")).isEqualTo(7.25);
  }

  /** With few trials and many candidates, the one that passes may only have been lucky. */
  @Test
  void freshDrawsExposeALuckyWinner() {
    Optimum found =
        search(
            """
            model: custom
            variables: {a: 1, u: 'uniform(0, 1)'}
            outputs: {y: a, hit: 'mod(u * 977 * a, 1) < 0.5'}
            """,
            64,
            SearchArguments.NONE
                .varying("a=1..60:step=1")
                .seeking("outputs.hit.mean", true)
                .subjectTo("outputs.hit.mean >= 64%"));
    assertThat(found.isFeasible()).isTrue();
    assertThat(found.warnings()).anyMatch(warning -> warning.text().contains("fresh draws"));
  }

  @Test
  void theUsualObjectiveIsTheGainOrATrainingRunsCost() {
    Optimum server =
        Optimizer.of(
            Runs.bundled("inference-service").withTrials(256),
            SearchArguments.NONE.varying("gpus=64,128"));
    assertThat(server.goal())
        .extracting(Goal::path, Goal::maximize)
        .containsExactly("outputs.npv.mean", true);
    Optimum run =
        Optimizer.of(
            Runs.bundled("train-70b").withTrials(256),
            SearchArguments.NONE.varying("checkpoint.interval_minutes=1,30,3000"));
    assertThat(run.goal())
        .extracting(Goal::path, Goal::maximize)
        .containsExactly("outputs.total_cost.mean", false);
    assertThat(best(run, "checkpoint.interval_minutes")).isEqualTo(30);
    Runs.refused(
        () ->
            Optimizer.of(
                Runs.bundled("inference-service", "alternative=null"), SearchArguments.NONE),
        Code.MISSING_ARGUMENT,
        "does no work");
  }

  @Test
  void monthsKeepToWholeNumbers() {
    Optimum found =
        search(
            """
            model: cluster
            horizon_months: 36
            discount_rate: 0%
            variables: {when: 1}
            pools: {late: {gpus: 8, month: when, contract: {per_month: 100}}}
            demand: {useful_gpu_hours_per_month: 10 * month - 5}
            alternative: {price_per_gpu_hour: 1}
            """,
            2, SearchArguments.NONE.varying("when=0..30"));
    assertThat(best(found, "when")).isEqualTo(10);
    assertThat(found.refused()).isEmpty();
  }

  @Test
  void theScenariosSectionSuppliesWhatIsNotGiven() {
    String text =
        NEWSVENDOR
            + "optimize:\n"
            + "  vary: {stock: [60, 80, 95]}\n"
            + "  maximize: outputs.profit.mean\n"
            + "  subject_to: outputs.profit.p10 >= 100\n";
    assertThat(best(search(text, 4096, SearchArguments.NONE), "stock")).isEqualTo(80);
    Optimum both =
        search(
            text,
            4096,
            SearchArguments.NONE.varying("stock=70,85,95").subjectTo("outputs.profit.sd < 500"));
    assertThat(both.goal().conditions()).hasSize(2);
    assertThat(best(both, "stock")).isEqualTo(85);
    Runs.refused(
        () -> search(text.replace("profit.p10", "loss.p10"), 2, SearchArguments.NONE),
        Code.UNKNOWN_NAME,
        ":7:15: optimize.subject_to");
    Runs.refused(
        () -> ScenarioCheck.of(Runs.evaluator(text.replace("{stock: [", "{stok: ["))),
        Code.UNKNOWN_NAME,
        ":5:9: stok");
  }

  @Test
  void threadsChangeNothing() {
    Evaluator one = Runs.evaluator(NEWSVENDOR).withTrials(8192);
    Optimum alone = Optimizer.of(one, STOCK);
    assertThat(Optimizer.of(one.with(Runs.threads(5)), STOCK))
        .extracting(Optimum::confirmed, Optimum::frontier, Optimum::evaluations)
        .containsExactly(alone.confirmed(), alone.frontier(), alone.evaluations());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n=64..90:step=8 | 64 72 80 88
          n=0.1..0.4:step=0.1 | 0.1 0.2 0.3 0.4
          n=-5%..5%:STEP = 5% | -5% 0% 5%
          n=$1k..$2k:step=500 | $1000 $1500 $2000
          """)
  void aRangeMayHaveAStep(String text, String values) {
    assertThat(SweepAxis.parse(text).formulas()).containsExactly(values.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n=1..9:step=0 | above 0
          n=1..9:step=20 | width
          n=9..1 | lower end
          n=1..9:step=x | two numbers
          n=10%..50%:step=5 | percentages
          n=0..1B:step=1 | 100,000
          """)
  void aBadRangeIsRefused(String text, String phrase) {
    Runs.refused(() -> SweepAxis.parseAny(text), Code.INVALID_ARGUMENT, phrase);
  }

  @Test
  void twoPeaksAreNotPassedOffAsOneRange() {
    Optimum found = lowest("1 + (abs(a) - 1) ^ 2", "a=-2..2");
    assertThat(found.nearBest().get("a").getFirst()).isCloseTo(-1.1, within(0.01));
    assertThat(found.nearBest().get("a").getLast()).isCloseTo(1.1, within(0.01));
    assertThat(found.warnings()).singleElement().asString().contains("some values between");
  }
}
