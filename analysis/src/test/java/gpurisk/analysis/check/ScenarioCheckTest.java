package gpurisk.analysis.check;

import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioCheckTest {
  @Test
  void allMistakesAreReportedTogetherAndEachOnce() {
    String scenario =
        """
        model: cluster
        horizon_months: 36
        discount_rate: 8%
        cluster: {gpu: 8}
        capex: {server: {cost: 250k}}
        demand: {utilization: 55}
        alternative: {price_per_gpu_hour: 3}
        outputs: {x: aa + bb}
        cases: {low: {discount_rate: cc}}
        """;
    BadInput refusal =
        refused(
            () -> ScenarioCheck.of(evaluator(scenario)),
            Code.UNKNOWN_KEY,
            "gpus?",
            "55%",
            "'aa'",
            "'bb'",
            "'cc' (with --case low)");
    assertThat(refusal.problems()).hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, -0.6, 0, 0.3, 0.9, 1})
  void theRankAchievedIsTheOneAskedFor(double rank) {
    String scenario =
        """
        model: custom
        variables: {a: "uniform(0, 1)", b: "uniform(0, 1)"}
        outputs: {sum: a + b}
        correlations: [{between: [a, b], rank: %s}]
        """
            .formatted(rank);
    CheckFindings check = ScenarioCheck.of(evaluator(scenario).withTrials(ScenarioCheck.TRIALS));
    assertThat(check.correlations().getFirst().rank()).isCloseTo(rank, within(0.03));
  }
}
