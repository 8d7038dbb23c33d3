package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashSet;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Scenarios for which a right number could sit in a wrong sentence. */
class MisleadingAnswersTest {
  /** Power rises with use, so the costliest trials are the best ones. */
  private static final String BUSY =
      """
      model: cluster
      horizon_months: 36
      discount_rate: 10%
      variables:
        busy: {value: 'uniform(20%, 90%)', label: Share of hours in use}
      cluster: {gpus: 64}
      capex: {servers: {cost: 2M, resale_share: 25%}}
      power: {gpu_watts: 1200, idle_share: 30%, price_per_kwh: 0.12}
      demand: {utilization: busy}
      alternative: {price_per_gpu_hour: 3}
      report: {request: Approve 64 GPUs for the research group}
      """;

  /** It pays back undiscounted, and loses to renting in every trial. */
  private static final String SLOW =
      """
      model: cluster
      horizon_months: 60
      discount_rate: 12%
      variables: {rent: 'uniform(1.10, 1.25)'}
      cluster: {gpus: 64}
      capex: {servers: {cost: 2M}}
      demand: {utilization: 70%}
      alternative: {price_per_gpu_hour: rent}
      cases: {weak: {rent: base * 0.97}}
      """;

  private static final String SIZES =
      """
      model: cluster
      horizon_months: 36
      discount_rate: 10%
      variables: {work: 'uniform(50k, 180k)'}
      cluster: {gpus: 64}
      capex: {servers: {cost: cluster.gpus * 40k}}
      demand: {useful_gpu_hours_per_month: work}
      alternative: {price_per_gpu_hour: 3}
      options:
        small: {cluster.gpus: 96}
        large: {cluster.gpus: 192}
      """;

  @Test
  void theDownsideIsOfTheGainAndTheCashComesBeforeResale() {
    Cli.Answer paper =
        Cli.given(BUSY, "run - --trials 100k --format json --full --budget 2M").succeeded();
    assertThat(paper.json("downside.measure").asString()).isEqualTo("npv");
    assertThat(paper.number("downside.chance_of_loss")).isCloseTo(0.2849, within(0.007));
    assertThat(paper.number("downside.mean_of_worst_tenth"))
        .isCloseTo(-694_593, withinPercentage(1));
    assertThat(paper.number("funding.upfront")).isEqualTo(2e6);
    assertThat(paper.number("funding.budget"))
        .isCloseTo(2e6 + 36 * 730 * 76.8 * 0.12 * (0.3 + 0.7 * 0.76), withinPercentage(0.05));
    assertThat(paper.number("funding.within_budget")).isZero();
    assertThat(paper.number("targets.within_budget")).isEqualTo(1);
    assertThat(paper.json("warnings")).isEmpty();
  }

  @Test
  void theFirstPageRunsFromTheRequestToTheBadTrials() {
    String page =
        firstPage(BUSY + "options: {buy: {}, dear: {capex.servers.cost: 3M}}", "--budget 2M");
    assertThat(page)
        .containsSubsequence(
            "Request: Approve 64 GPUs",
            "but loses in 2",
            "\"Buy\", which is the best option",
            "Chance of payback",
            "Chance of a loss",
            "Worst tenth",
            "Cash needed",
            "covers the cash needed is 0%",
            "P10",
            "The options",
            "What drives the gain",
            "Share of hours in use",
            "Of the trials that lose")
        .doesNotContain("busy", "capex.");
  }

  @Test
  void aPurchaseThatLosesIsNotRobust() {
    assertThat(
            Cli.given(SLOW, "run - --all-cases --trials 4096 --format json")
                .json("verdict")
                .asString())
        .isEqualTo("none");
    assertThat(text(SLOW, "run - --all-cases"))
        .contains("holds neither in the base nor in any case: in the base it loses on average");
    assertThat(text(SLOW, "run -"))
        .containsSubsequence(
            "the plan loses $2", "behind in every trial", "but payback counts no cost of capital");
    String leased =
        SLOW.replace("1.10, 1.25", "2, 3")
            .replace("{rent: base * 0.97}", "{capex.servers: null, contract.per_month: 200k}");
    assertThat(text(leased, "run - --all-cases"))
        .contains("conditional", "loses on average in case \"Weak\"");
  }

  @Test
  void theWorkThatStaysRentedIsToldBesideTheCost() {
    assertThat(text(SIZES, "run - --option small"))
        .contains("It costs $3.84M over 36 months; another $5.0M of work stays rented on average");
    assertThat(
            Cli.given(SIZES, "run - --option small --trials 100k --format json --full --skip all")
                .number("funding.rented"))
        .isCloseTo((154_000 - 96 * 730) * 3 * 36, withinPercentage(1));
    assertThat(firstPage(SIZES, "--set alternative=null --option small"))
        .containsPattern("leaves (39|40|41)% of the work demanded undone");
  }

  @Test
  void everyMarginAndEveryChoiceIsNamed() {
    assertThat(text(SIZES + "  today: {}", "compare -"))
        .containsSubsequence(
            "\"Small\" is the cheapest",
            "Against \"Large\" (the next best), it saves",
            "Against \"Today\" (as written), it saves",
            "Against renting");
    assertThat(firstPage(SIZES, ""))
        .contains(
            "against the plan shown here",
            "As written (shown here)",
            "Before choosing among the options, the input most worth knowing is work, and that is"
                + " worth at most $1.");
    assertThat(text(SIZES, "sensitivity - --option small"))
        .contains("the choice between this plan and renting");
    assertThat(text(SIZES, "compare - --by tco"))
        .contains("has the lowest mean total cost of ownership")
        .doesNotContain("saves");
    assertThat(
            text(SIZES + "report: {alternative: the API}", "compare -")
                + text(SIZES + "report: {alternative: the API}", "run -"))
        .contains("Against the API")
        .doesNotContainIgnoringCase("renting");
  }

  @Test
  void aSweepLeadsWithTheBestMeanGain() {
    assertThat(text(SIZES, "sweep - --vary cluster.gpus=64,128,256"))
        .contains("the mean gain over renting is highest at \"Cluster: GPUs\" = 128");
    assertThat(text(SIZES, "sweep - --vary cluster.gpus=64,128 --set alternative=null"))
        .contains("Total cost of ownership, mean, runs from");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run",
        "check",
        "sensitivity",
        "explain",
        "ledger",
        "checkpoint",
        "sweep --vary discount_rate=5%,9%",
        "breakeven --vary rental_price",
        "run --all-cases",
        "compare"
      })
  void everyResultNamesWhatWasLaidOverTheScenario(String command) {
    boolean option = !command.equals("compare");
    boolean inCase = !command.contains("cases");
    String line =
        command
            + " b200-576 --set utilization=60%"
            + (option ? " --option insured" : "")
            + (inCase ? " --case glut" : "");
    JsonNode scenario =
        Cli.given("", line + " --trials 1024 --format json").succeeded().json("scenario");
    assertThat(scenario.path("option").asString("")).isEqualTo(option ? "insured" : "");
    assertThat(scenario.path("case").asString("")).isEqualTo(inCase ? "glut" : "");
    assertThat(scenario.path("set").toString()).isEqualTo("[\"utilization=60%\"]");
    assertThat(text("", line))
        .contains(
            (option ? "With option \"Insured resale\"" : "With case"),
            "share of hours in use = 60%");
  }

  @Test
  void aRareRuinIsSizedAndBlamedThoughTheWorstTenthHidesIt() {
    String flags = "--set 'busy=uniform(70%, 90%)' --set 'capex.fire.cost=bernoulli(2%) * 30M'";
    assertThat(firstPage(BUSY, flags))
        .contains(
            "such a loss averages $28M",
            "Of the trials that lose, 100% have \"Fire: cost\" at least");
  }

  @Test
  void aRankingByTotalCostSaysWhatItCannotSee() {
    String loan = SIZES + "  borrow: {loan: {amount: 1M, rate: 20%, term_months: 36}}";
    assertThat(text(loan, "compare - --set alternative=null"))
        .contains("not discounted and count no interest");
    assertThat(text(SIZES, "run - --set alternative=null"))
        .contains("no price on any work that the cluster leaves undone");
    assertThat(text(SIZES + "tax: {rate: 25%, depreciation_months: 36}", "compare -"))
        .contains("Present cost of all the work after tax");
  }

  @Test
  void aNoisyMeanLeavesThePercentilesTheirDigits() {
    assertThat(
            text(
                "model: custom\noutputs: {y: 'uniform(101, 191) + bernoulli(0.5%) * 1M'}", "run -"))
        .containsPattern("Y 1[01]\\d 14\\d 18\\d ");
  }

  @Test
  void doubtsReachTheFirstPage() {
    assertThat(firstPage(BUSY, "--set 'capex.fire.cost=bernoulli(1e-6) * 50M'"))
        .contains("depend on a rare outcome of \"Fire: cost\"");
    assertThat(firstPage(BUSY, "--set 'capex.fire.cost=pareto(1.05, 10k)'"))
        .contains("A few extreme trials carry the mean");
    assertThat(firstPage(SIZES, "--skip options")).contains("options were not compared");
  }

  /**
   * Each figure of the page is set against the ledger of a trial, which is worked out month by
   * month.
   */
  @ParameterizedTest
  @Tag("slow")
  @ValueSource(longs = {1, 2, 3, 4})
  void theFirstPageKeepsToItsNumbers(long seed) {
    Random random = new Random(seed);
    Set<String> verdicts = new HashSet<>();
    for (int i = 0; i < 12; i++) {
      String yaml = randomCluster(random);
      Cli.Answer paper =
          Cli.given(yaml, "run - --trials 1024 --full --skip sensitivity,explain --format json")
              .succeeded();
      String gain = "outputs." + paper.json("downside.measure").asString();
      assertThat(paper.number("funding.budget"))
          .as(yaml)
          .isGreaterThanOrEqualTo(paper.number("funding.upfront"));
      assertThat(paper.number("downside.mean_of_worst_tenth"))
          .as(yaml)
          .isLessThanOrEqualTo(paper.number(gain + ".p10"));
      assertThat(paper.number("downside.chance_of_loss") >= 0.5)
          .as(yaml)
          .isEqualTo(paper.number(gain + ".p50") < 0);
      boolean robust = paper.json("verdict").asString().equals("robust");
      verdicts.add(paper.json("verdict").asString());
      assertThat(
              !robust
                  || Math.min(
                          paper.number(gain + ".mean"),
                          paper.number("cases.weak." + gain + ".mean"))
                      >= 0)
          .as(yaml)
          .isTrue();

      // Spending doesn't depend on the uncertain rent, so one trial's ledger has all of it.
      JsonNode ledger =
          Cli.given(yaml, "ledger - --trials 1024 --trial 7 --format json")
              .succeeded()
              .json("ledger");
      double spent = 0;
      double peak = Double.NEGATIVE_INFINITY;
      for (JsonNode month : ledger.path("months")) {
        spent += month.path("capex").asDouble() + month.path("cost").asDouble();
        peak = Math.max(peak, spent);
      }
      assertThat(paper.number("funding.upfront"))
          .as(yaml)
          .isCloseTo(ledger.at("/months/0/capex").asDouble(), within(0.01));
      assertThat(paper.number("funding.budget")).as(yaml).isCloseTo(peak, within(0.01));
      assertThat(spent - ledger.at("/outputs/residual_value").asDouble())
          .as(yaml)
          .isCloseTo(paper.number("outputs.tco.mean"), within(0.01));
    }
    assertThat(verdicts).contains("robust", "none");
  }

  private static String randomCluster(Random random) {
    int horizon = random.nextInt(12, 73);
    double rent = random.nextDouble(0.5, 6);
    return String.format(
            Locale.ROOT,
            """
            model: cluster
            horizon_months: %d
            discount_rate: %d%%
            variables: {rent: 'uniform(%f, %f)'}
            cluster: {gpus: 64, delay_months: %f}
            capex:
              servers: {cost: %d, resale_share: %d%%}
              later: {cost: %d, month: %d}
            opex: {site: {per_month: %d}}
            power: {gpu_watts: 900, price_per_kwh: 0.1}
            demand: {useful_gpu_hours_per_month: %d}
            alternative: {price_per_gpu_hour: rent}
            cases: {weak: {rent: base * 0.9}}
            """,
            horizon,
            random.nextInt(2, 25),
            rent,
            1.5 * rent,
            random.nextDouble(4),
            random.nextInt(500_000, 3_000_000),
            random.nextInt(0, 90),
            random.nextInt(-900_000, 500_000),
            random.nextInt(1, horizon),
            random.nextInt(-20_000, 30_000),
            random.nextInt(10_000, 70_000))
        + (random.nextBoolean() ? "loan: {amount: 400k, rate: 14%, term_months: 24}\n" : "")
        + (random.nextBoolean() ? "tax: {rate: 25%, depreciation_months: 60}\n" : "");
  }

  private static String firstPage(String yaml, String flags) {
    String paper = text(yaml, "run - --full " + flags);
    return paper.substring(0, paper.indexOf(" Cost The cash needed"));
  }

  private static String text(String yaml, String command) {
    return Cli.given(yaml, command + " --trials 4096").succeeded().out().replaceAll("\\s+", " ");
  }
}
