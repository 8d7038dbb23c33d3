package gpurisk.analysis.paper;

import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.analysis.run.FinishedRun;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The paper's own figures, against closed forms. */
class PaperAnalysisTest {
  private static final OptionalDouble NONE = OptionalDouble.empty();

  private static final String TWO_NORMALS =
      """
      model: cluster
      horizon_months: 30
      cluster: {gpus: 8}
      demand: {utilization: 100%}
      capex:
        a: {category: servers, cost: "normal(1000, 30)"}
        b: {category: networking, cost: "normal(500, 40)", month: 13}
      opex:
        c: {category: staff, per_month: 10}
      """;

  /** Given their sum, normals share its excess in proportion to their variances: 9 to 16. */
  @ParameterizedTest
  @CsvSource({"0.8, 0.841621", "0.975, 1.959964", "0.3, -0.524401"})
  void contingencyIsSharedByVariance(double confidence, double score) {
    Contingency contingency =
        paper(TWO_NORMALS, confidence, NONE, NONE).contingency().orElseThrow();
    double servers = amount(contingency, "servers");
    assertThat(contingency.guess()).isCloseTo(1800, within(1e-3));
    assertThat(contingency.amount()).isCloseTo(50 * score, within(1.5));
    assertThat(servers).isCloseTo(0.36 * 50 * score, within(2.0));
    assertThat(servers + amount(contingency, "networking"))
        .isCloseTo(contingency.amount(), within(1e-9));
    assertThat(amount(contingency, "staff")).isZero();
  }

  @Test
  void theSingleGuessHoldsAnInputThatIsNotMonotoneAtItsOwnMedian() {
    String yaml =
        """
        model: custom
        variables:
          x: mixture([100, 0, 50], weights=[4, 2, 4])
          y: abs(normal(0, 100))
        outputs:
          sum: x + y
        """;
    assertThat(contingency(yaml).guess()).isCloseTo(50 + 67.449, within(1.0));
  }

  @Test
  void aRareLossFallsOnItsOwnCategory() {
    String yaml =
        TWO_NORMALS
            .replace("normal(1000, 30)", "1000")
            .replace("normal(500, 40)", "500 + 900 * bernoulli(30%)");
    Contingency contingency = contingency(yaml);
    assertThat(amount(contingency, "networking")).isCloseTo(900, within(1e-6));
    assertThat(amount(contingency, "servers")).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "lognormal(p10=1, p90=100); 10; 1e-4",
        "mixture([uniform(0, 1), uniform(10, 11)], [0.6, 0.4]); 0.83333; 0.02",
        "sum_of(12, uniform(0, 1)); 6; 0.02",
        "each_month(sum_of(2, uniform(0, 1))); 1; 0.01",
        "each_month(uniform(0, 4)); 2; 1e-6",
        "walk(40%); 0.964253; 1e-5"
      })
  void theSingleGuessHoldsEveryKindOfLuckAtItsMedian(String formula, double median, double slack) {
    String yaml =
        "model: cluster\nhorizon_months: 12\ncluster: {gpus: 8}\ndemand: {utilization: 1}\n"
            + "opex: {item: {per_month: x / 12}}\nvariables:\n  x: "
            + formula;
    assertThat(contingency(yaml).guess()).isCloseTo(median, within(slack));
  }

  @Test
  void withOnlyFailureLuckTheSingleGuessIsTheMedianRun() {
    String yaml =
        """
        model: training
        training: {gpus: 1024, compute_days: 10, price_per_gpu_hour: 2}
        reliability: {gpu_mtbf_hours: 20k, restart_minutes: 30}
        checkpoint: {interval_minutes: 60, stall_seconds: 30}
        """;
    PaperFindings paper = paper(yaml, 0.8, OptionalDouble.of(1e9), OptionalDouble.of(10.6));
    JointConfidence targets = paper.targets().orElseThrow();
    assertThat(paper.contingency().orElseThrow().guessHolds()).isCloseTo(0.5, within(0.005));
    assertThat(targets.withinBudget().value()).isEqualTo(1);
    assertThat(targets.both().value())
        .isEqualTo(targets.onTime().value())
        .isStrictlyBetween(0.1, 0.9);
  }

  @Test
  void independentTargetsMultiply() {
    String yaml =
        """
        model: training
        training: {gpus: 1, compute_days: "uniform(10, 20)", price_per_gpu_hour: 1e-9}
        checkpoint: {interval_minutes: 60, stall_seconds: 1e-6}
        costs: {data: {category: data, cost: "uniform(0, 1000)"}}
        """;
    JointConfidence targets =
        paper(yaml, 0.8, OptionalDouble.of(700), OptionalDouble.of(14)).targets().orElseThrow();
    assertThat(targets.both().value()).isCloseTo(0.4 * 0.7, within(0.007));
    assertThat(targets.budgets()).isNotEmpty();
    for (int row = 0; row < targets.budgets().size(); row++) {
      double budget = targets.budgets().get(row) / 1000;
      double onTime = targets.deadlines().get(1) / 10 - 1;
      assertThat(targets.chances().get(row).get(1)).isCloseTo(budget * onTime, within(0.007));
    }
  }

  @Test
  void moneyFallsInTheYearThatItIsPaid() {
    PaperFindings paper = paper(TWO_NORMALS, 0.8, OptionalDouble.of(1850), NONE);
    CashTimeline timeline = paper.timeline().orElseThrow();
    assertThat(timeline.againstRenting()).isFalse();
    assertThat(timeline.spending()).hasSize(4);
    assertThat(timeline.spending().get(0).p90()).isCloseTo(1038.45, within(1.0));
    assertThat(timeline.spending().get(1).p50()).isCloseTo(120, within(1e-6));
    assertThat(timeline.spending().get(2).p10()).isCloseTo(568.74, within(1.0));
    assertThat(timeline.spending().get(3).p50()).isCloseTo(60, within(1e-6));
    assertThat(timeline.cash().get(30).p90()).isCloseTo(1864.08, within(1.5));
    assertThat(paper.withinBudget().orElseThrow().value()).isCloseTo(0.8413, within(0.006));
  }

  @Test
  void cashCountsTheRentAvoided() {
    String yaml = TWO_NORMALS + "discount_rate: 8%\nalternative: {price_per_gpu_hour: 0.01}\n";
    PaperFindings paper = paper(yaml, 0.8, NONE, NONE);
    double hours = paper.run().figures().output("useful_gpu_hours").orElseThrow().mean().value();
    double rentAMonth = 0.01 * hours / 30;
    CashTimeline timeline = paper.timeline().orElseThrow();
    assertThat(timeline.againstRenting()).isTrue();
    assertThat(timeline.cash().get(0).p10()).isCloseTo(-1038.45, within(1.0));
    assertThat(timeline.cash().get(13).p50()).isCloseTo(13 * (rentAMonth - 10) - 1500, within(1.0));
  }

  @Test
  void onlyAnInputThatMattersAndHasNoSourceIsFlagged() {
    String yaml =
        """
        model: custom
        variables:
          sourced: {value: "normal(0, 10)", source: A quote}
          guessed: normal(0, 10)
          slight: normal(0, 1)
        outputs: {y: sourced + guessed + slight}
        """;
    FinishedRun run = run(evaluator(yaml).withTrials(8192));
    assertThat(PaperAnalysis.of(run, new PaperScope(0.8, NONE, NONE, Set.of())).unsupported())
        .containsExactly("guessed");
  }

  private static PaperFindings paper(
      String yaml, double confidence, OptionalDouble budget, OptionalDouble deadline) {
    return PaperAnalysis.of(
        run(evaluator(yaml).withTrials(65_536)),
        new PaperScope(confidence, budget, deadline, Set.of(PaperScope.Part.values())));
  }

  private static Contingency contingency(String yaml) {
    return paper(yaml, 0.8, NONE, NONE).contingency().orElseThrow();
  }

  private static double amount(Contingency contingency, String category) {
    return contingency.categories().stream()
        .filter(each -> each.name().equals(category))
        .findFirst()
        .orElseThrow()
        .amount();
  }
}
