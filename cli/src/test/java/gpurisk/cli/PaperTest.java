package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The paper's own figures, against closed forms. */
class PaperTest {
  private static final String FULL = "run - --full --skip all --format json --trials 65536";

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
  @CsvSource({"80%, 0.841621", "97.5%, 1.959964", "30%, -0.524401"})
  void contingencyIsSharedByVariance(String confidence, double score) {
    Cli.Answer paper = Cli.given(TWO_NORMALS, FULL + " --confidence " + confidence).succeeded();
    double amount = paper.number("contingency.amount");
    double servers = paper.number("contingency.categories.servers.amount");
    double networking = paper.number("contingency.categories.networking.amount");
    assertThat(paper.number("contingency.single_guess")).isCloseTo(1800, within(1e-3));
    assertThat(amount).isCloseTo(50 * score, within(1.5));
    assertThat(servers).isCloseTo(0.36 * 50 * score, within(2.0));
    assertThat(servers + networking).isCloseTo(amount, within(1e-9));
    assertThat(paper.number("contingency.categories.staff.amount")).isZero();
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
    assertThat(Cli.given(yaml, FULL).succeeded().number("contingency.single_guess"))
        .isCloseTo(50 + 67.449, within(1.0));
  }

  @Test
  void aBudgetNeedsAnAmount() {
    Cli.given("model: custom\noutputs:\n  x: normal(0, 1) > 0\n", "run - --budget 5")
        .refused("--budget", "comparison");
  }

  @Test
  void aRareLossFallsOnItsOwnCategory() {
    String yaml =
        TWO_NORMALS
            .replace("normal(1000, 30)", "1000")
            .replace("normal(500, 40)", "500 + 900 * bernoulli(30%)");
    Cli.Answer paper = Cli.given(yaml, FULL).succeeded();
    assertThat(paper.number("contingency.categories.networking.amount"))
        .isCloseTo(900, within(1e-6));
    assertThat(paper.number("contingency.categories.servers.amount")).isZero();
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
    assertThat(Cli.given(yaml, FULL).succeeded().number("contingency.single_guess"))
        .isCloseTo(median, within(slack));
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
    Cli.Answer paper = Cli.given(yaml, FULL + " --deadline-days 10.6 --budget 1B").succeeded();
    assertThat(paper.number("contingency.single_guess_holds")).isCloseTo(0.5, within(0.005));
    assertThat(paper.number("targets.within_budget")).isEqualTo(1);
    assertThat(paper.number("targets.both"))
        .isEqualTo(paper.number("targets.on_time"))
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
    Cli.Answer paper = Cli.given(yaml, FULL + " --deadline-days 14 --budget 700").succeeded();
    assertThat(paper.number("targets.both")).isCloseTo(0.4 * 0.7, within(0.007));
    for (int row = 0; row < paper.json("targets.grid.budgets").size(); row++) {
      double budget = paper.number("targets.grid.budgets." + row) / 1000;
      double onTime = paper.number("targets.grid.deadlines_days.1") / 10 - 1;
      assertThat(paper.number("targets.grid.both." + row + ".1"))
          .isCloseTo(budget * onTime, within(0.007));
    }
  }

  @Test
  void moneyFallsInTheYearThatItIsPaid() {
    Cli.Answer paper = Cli.given(TWO_NORMALS, FULL + " --budget 1850").succeeded();
    assertThat(paper.json("timeline.spending_by_year")).hasSize(4);
    assertThat(paper.number("timeline.spending_by_year.0.p90")).isCloseTo(1038.45, within(1.0));
    assertThat(paper.number("timeline.spending_by_year.1.p50")).isCloseTo(120, within(1e-6));
    assertThat(paper.number("timeline.spending_by_year.2.p10")).isCloseTo(568.74, within(1.0));
    assertThat(paper.number("timeline.spending_by_year.3.p50")).isCloseTo(60, within(1e-6));
    assertThat(paper.number("timeline.cumulative_spending.30.p90")).isCloseTo(1864.08, within(1.5));
    assertThat(paper.number("targets.within_budget")).isCloseTo(0.8413, within(0.006));
  }

  @Test
  void cashCountsTheRentAvoided() {
    String yaml = TWO_NORMALS + "discount_rate: 8%\nalternative: {price_per_gpu_hour: 0.01}\n";
    Cli.Answer paper = Cli.given(yaml, FULL).succeeded();
    double rentAMonth = 0.01 * paper.number("outputs.useful_gpu_hours.mean") / 30;
    assertThat(paper.number("timeline.cumulative_cash.0.p10")).isCloseTo(-1038.45, within(1.0));
    assertThat(paper.number("timeline.cumulative_cash.13.p50"))
        .isCloseTo(13 * (rentAMonth - 10) - 1500, within(1.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"h100-cluster", "train-70b"})
  void thePaperAddsKeysAndChangesNone(String name) {
    String command = "run " + name + " --trials 2048 --format json";
    JsonNode plain = Cli.given("", command).succeeded().json();
    JsonNode full = Cli.given("", command + " --full").succeeded().json();
    assertThat(plain.has("contingency")).isFalse();
    assertThat(full.propertyNames()).contains("contingency", "sensitivity", "cases", "register");
    assertHolds(full, plain);
  }

  private static void assertHolds(JsonNode whole, JsonNode part) {
    if (part.isObject()) {
      part.properties().forEach(key -> assertHolds(whole.path(key.getKey()), key.getValue()));
    } else {
      assertThat(whole).isEqualTo(part);
    }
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
    JsonNode flagged =
        Cli.given(yaml, "run - --full --format json --trials 8192").json("register.unsupported");
    assertThat(flagged).extracting(JsonNode::asString).containsExactly("guessed");
  }

  @Test
  void aRefusedAnalysisLeavesItsReason() {
    String yaml = "model: custom\nvariables: {x: 'uniform(0, 1)'}\noutputs: {y: 1 / (x > 0.1)}\n";
    assertThat(Cli.given(yaml, "run - --trials 2048 --format markdown").succeeded().out())
        .contains("This analysis is missing: y is infinite in", "How to reproduce it");
  }

  @Test
  void aCustomOutputMayBeAGainSoNoOptionIsCalledBest() {
    assertThat(Cli.given(Papers.CUSTOM, "run - --trials 2048 --format markdown").succeeded().out())
        .contains("## Options", "| dearer |")
        .doesNotContain("beats", "best");
  }

  @Test
  void aComparisonHasNoBudget() {
    Cli.given(Scenarios.custom("normal(0, 1) > 1"), "run - --budget 3").refused("is a comparison");
  }

  @Test
  void theCommandInThePaperReproducesIt() {
    String flags =
        " --case weak_demand --set 'discount_rate=8% * 1.1' --seed=-4 --sampler lhs --precision 5%"
            + " --percentiles 2.5 --confidence 90% --budget 33M --skip sensitivity,checkpoint"
            + " --format markdown";
    String paper = Cli.given("", "run h100-cluster" + flags).succeeded().out();
    String command =
        paper.lines().filter(line -> line.startsWith("gpurisk run ")).findFirst().orElseThrow();
    String again = command.replace("gpurisk ", "").replace("--out paper.html", "--format markdown");
    assertThat(Cli.given("", again).succeeded().out()).isEqualTo(paper);
  }

  @ParameterizedTest
  @CsvSource({
    "--confidence 80, as in 90%",
    "--budget lots, as in 33M",
    "--deadline-days 30, is for a training run",
    "--skip case, cases",
    "--samples x.xlsx, writes CSV",
    "--samples x.csv --out ./x.csv, same file",
    "--samples no/such/folder.csv, does not exist",
    "--all-cases --budget 3M, --all-cases: can"
  })
  void aBadFlagIsRefusedBeforeTheRun(String flags, String phrase) {
    Cli.given("", "run h100-cluster --trials 1e12 " + flags).refused(phrase);
  }
}
