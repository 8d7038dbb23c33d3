package gpurisk.analysis.explain;

import static gpurisk.analysis.Runs.assertSameFigures;
import static gpurisk.analysis.Runs.bundled;
import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.refused;
import static gpurisk.analysis.Runs.run;
import static gpurisk.analysis.Runs.sampled;
import static gpurisk.analysis.Runs.threads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Runs;
import gpurisk.analysis.trials.Sampling;
import gpurisk.problems.Code;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainerTest {
  private static final String CORNER =
      """
      model: custom
      variables: {x: 'uniform(0, 1)', y: 'uniform(0, 1)', z: 'uniform(0, 1)', fire: bernoulli(5%)}
      outputs:
        gain: if(x > 0.8 and y < 0.5, -1, 1) + z / 10
        luck: normal(0, 1)
      """;

  @Test
  void findsABoxExactly() {
    Explanation found = explain("gain < 0");
    assertThat(found.share().value()).isCloseTo(0.1, within(0.005));
    assertThat(bounds(found)).containsExactly("x >= 0.8", "y < 0.5");
    assertThat(found.rule().orElseThrow().coverage().value()).isEqualTo(1);
    assertThat(found.rule().orElseThrow().density().value()).isEqualTo(1);
    assertThat(input(found, "x").chosen().p50()).isCloseTo(0.9, within(0.009));
    assertThat(input(found, "z").chosen().p50()).isCloseTo(0.5, within(0.03));
    assertThat(input(found, "y").all().p50()).isCloseTo(0.5, within(0.015));
    List<List<Double>> chances = found.grid().orElseThrow().chances();
    assertThat(chances.getLast().getFirst()).isEqualTo(1);
    assertThat(chances.getLast().getLast()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x > 0.3 and x < 0.6 | x >= 0.3,x < 0.6",
        "x > 0.999 | x >= 0.999",
        "y < 0.97 | y < 0.97",
        "fire | fire >= 1.0",
        "x < 0.5 and y < 0.4 and z > 0.7 | x < 0.5,y < 0.4,z >= 0.7"
      })
  void theRuleHasJustTheBoundsThatTheTestHas(String where, String expected) {
    assertThat(bounds(explain(where))).containsExactlyInAnyOrder(expected.split(",", -1));
  }

  /** Within the box x < a, y < b, the part above the diagonal is a corner triangle. */
  @Test
  void coverageAndDensityAreThoseOfTheRuleAsWritten() {
    Explanation.Rule rule = explain("x + y < 0.8").rule().orElseThrow();
    assertThat(rule.bounds()).hasSize(2).allMatch(Explanation.Bound::under);
    double a = rule.bounds().getFirst().value();
    double b = rule.bounds().getLast().value();
    assertThat(Math.max(a, b)).isLessThanOrEqualTo(0.8);
    double both = a * b - Math.pow(Math.max(a + b - 0.8, 0), 2) / 2;
    assertThat(rule.coverage().value()).isCloseTo(both / 0.32, within(2 * rule.coverage().error()));
    assertThat(rule.density().value())
        .isCloseTo(both / (a * b), within(2 * rule.density().error()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gain < -5", "gain > -5", "luck > 0", "luck > 3.2"})
  void noRuleIsMadeUp(String where) {
    Explanation found = explain(where);
    assertThat(found.rule()).isEmpty();
    assertThat(found.typicalTrial().isPresent()).isEqualTo(found.share().value() > 0);
  }

  @Test
  void anInputThatIsOnlyCorrelatedStaysOutOfTheRule() {
    String proxy =
        """
        model: custom
        variables: {a: 'normal(0, 1)', b: 'normal(0, 1)', hint: 'normal(0, 1)'}
        correlations: [{between: [a, hint], rank: 0.68}, {between: [b, hint], rank: 0.68}]
        outputs: {y: a + b}
        """;
    Explanation found = Explainer.of(evaluator(proxy).withTrials(20_000), "y < -1");
    assertThat(found.inputs().getFirst().input().path()).isEqualTo("hint");
    assertThat(bounds(found)).isNotEmpty().noneMatch(bound -> bound.startsWith("hint"));
  }

  @Test
  void theTypicalTrialMeetsTheTestAndIsNearTheMiddle() {
    Evaluator evaluator = evaluator(CORNER).withTrials(50_000);
    long trial = Explainer.of(evaluator, "gain < 0").typicalTrial().orElseThrow();
    CompiledScenario compiled = evaluator.compile();
    double[][] row =
        evaluator
            .trials()
            .range(
                Stream.of("x", "y")
                    .map(path -> compiled.assumption(path).orElseThrow().value())
                    .toList(),
                trial - 1,
                1);
    assertThat(row[0][0]).isCloseTo(0.9, within(0.02));
    assertThat(row[1][0]).isCloseTo(0.25, within(0.05));
  }

  @Test
  void theDefaultIsALossOrElseTheCostliestTenth() {
    assertThat(Explainer.of(bundled("h100-server"), null).where()).isEqualTo("npv < 0");
    Evaluator server = bundled("h100-server");
    assertThat(Explainer.of(server.with(server.overrides().withOption("borrow")), null).where())
        .isEqualTo("net_npv < 0");
    Explanation costly = Explainer.of(bundled("train-70b"), null);
    assertThat(costly.share().value()).isCloseTo(0.1, within(0.002));
    assertThat(Explainer.of(bundled("train-70b"), costly.where()).share())
        .isEqualTo(costly.share());
    refused(
        () -> Explainer.of(evaluator(CORNER), null), Code.MISSING_ARGUMENT, "--where", "gain < 0");
  }

  @Test
  void theTestLeavesTheScenarioAndItsTrialsAlone() {
    Evaluator evaluator = sampled(bundled("h100-cluster"), Sampling.SOBOL);
    Explanation found = Explainer.of(evaluator, "tco <= 33M");
    assertThat(found.scenario()).isEqualTo(run(evaluator).summary().scenario());
    assertThat(found.share().value())
        .isCloseTo(Runs.figure(run(evaluator), "outputs.within_33M.mean"), within(1e-12));
    assertSameFigures(Explainer.of(evaluator.with(threads(4)), "tco <= 33M"), found);
  }

  @Test
  void aFormulaThatIsNoTestIsRefused() {
    refused(() -> explain("gain"), Code.INVALID_ARGUMENT, "--where", "gain > 0");
    refused(() -> explain(" "), Code.INVALID_ARGUMENT, "--where", "a test");
    assertThat(refused(() -> explain("gian < 0"), Code.UNKNOWN_NAME, "--where", "gain"))
        .hasMessageNotContaining("outputs.where");
    refused(() -> explain("sqrt(luck) < 1"), Code.NOT_A_NUMBER, "--where", "trial");
  }

  private static Explanation explain(String where) {
    return Explainer.of(evaluator(CORNER).withTrials(100_000), where);
  }

  private static List<String> bounds(Explanation found) {
    return found.rule().orElseThrow().bounds().stream()
        .map(bound -> bound.input().path() + (bound.under() ? " < " : " >= ") + bound.value())
        .toList();
  }

  private static Explanation.Contrast input(Explanation found, String path) {
    return found.inputs().stream()
        .filter(each -> each.input().path().equals(path))
        .findFirst()
        .orElseThrow();
  }
}
