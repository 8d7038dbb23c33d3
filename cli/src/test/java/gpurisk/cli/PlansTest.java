package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pools, sellers and searches through each command, as their readers see them. */
@Tag("slow")
class PlansTest {
  private static final String FEEDBACK =
      """
      model: cluster
      horizon_months: 24
      discount_rate: 10%
      variables:
        work: lognormal(p10=5k, p90=15k) * walk(40%)
        backlog: max(0, previous(backlog + work - month_useful_gpu_hours, initial=0))
      cluster: {gpus: 8}
      capex: {servers: {cost: 250k}}
      pools:
        more: {gpus: 8, buy_when: backlog > 20k, capex: {servers: {cost: "uniform(100k, 300k)"}}}
      demand: {useful_gpu_hours_per_month: work + backlog / 10, profile: [1, 2]}
      revenue: {price_per_gpu_hour: "uniform(2, 4)"}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"enterprise-fleet", "gpu-cloud", "inference-service", "-"})
  void theLedgerExplainAndCompareWork(String name) {
    assertThat(run("ledger " + name + " --at p10 --format json").json("ledger.ties").asBoolean())
        .isTrue();
    assertThat(run("explain " + name).out()).contains("loses in");
    assertThat(run("compare " + name + " --format json").json("compare.options").propertyNames())
        .containsAnyOf("rent", "do_nothing");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run - --full",
        "ledger -",
        "breakeven - --vary discount_rate",
        "sweep - --vary cluster.gpus=8..24:step=8",
        "optimize - --vary cluster.gpus=8,16",
        "sensitivity - --decide"
      })
  void aSellerIsNeverToldOfRent(String command) {
    assertThat(run(command + " --format markdown").out())
        .containsPattern("(?i)profit")
        .doesNotContainPattern("(?i)\\brent(ing|ed)?\\b");
  }

  @Test
  void aSellersOptionsRankByProfitEvenWhereOnlySomeBorrow() {
    Answer ranked =
        Cli.given(
                FEEDBACK
                    + "options: {cash: {}, cheap: {revenue.price_per_gpu_hour: 0.5}, borrow: {loan:"
                    + " {amount: 200k, rate: 0%, term_months: 24}}}",
                "compare - --trials 1024 --format json")
            .succeeded();
    assertThat(ranked.json("compare.options").propertyNames())
        .containsExactly("borrow", "cash", "do_nothing", "cheap");
    assertThat(ranked.number("compare.options.cash.mean"))
        .isEqualTo(run("run - --format json").number("outputs.npv.mean"));
    assertThat(ranked.number("compare.options.do_nothing.mean")).isZero();
    Cli.given(
            FEEDBACK
                + "options: {sell: {}, use: {revenue: null, alternative.price_per_gpu_hour: 3}}",
            "compare -")
        .refused("sold or used");
  }

  @Test
  void thePaperHasThePoolsTheCapacityAndTheSearch() {
    String command =
        "run - --set 'optimize={vary: {cluster.gpus: 4..16:step=4}}' --full --skip"
            + " sensitivity,explain";
    Answer paper = run(command + " --format json");
    assertThat(paper.json("outputs").get("pools.more.bought").get("mean").asDouble())
        .isBetween(0.1, 0.99);
    assertThat(paper.number("capacity.capacity.0.p50")).isEqualTo(8 * 730);
    assertThat(paper.number("capacity.capacity.23.p90")).isEqualTo(16 * 730);
    assertThat(paper.json("optimize"))
        .isEqualTo(
            run("optimize - --vary cluster.gpus=4..16:step=4 --format json").json("optimize"));
    assertThat(run(command + " --format markdown").out())
        .contains("Peak funding", "is ordered in", "Capacity against demand", "The best plan");
  }

  @Test
  void theSuggestedOverridesGiveTheSearchsFigure() {
    Answer found =
        run(
            "optimize inference-service --vary gpus=64..192:step=32 --vary"
                + " demand.load_ceiling=50%,75%");
    String overrides =
        found
            .out()
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith("--set"))
            .findFirst()
            .orElseThrow();
    assertThat(
            run("run inference-service --sampler sobol --format json " + overrides)
                .number("outputs.npv.mean"))
        .isEqualTo(
            run("optimize inference-service --vary gpus=64..192:step=32 --vary"
                    + " demand.load_ceiling=50%,75% --format json")
                .number("optimize.frontier.0.mean"));
  }

  @Test
  void nothingFeasibleExitsWithThreeAndStillReports() {
    Answer none =
        Cli.given(
                FEEDBACK,
                "optimize - --vary cluster.gpus=8,16 --subject-to 'outputs.npv.p10 > 1B' --trials"
                    + " 512")
            .exited(Main.UNMET);
    assertThat(none.out())
        .contains("No plan that was tried", "To run the nearest")
        .doesNotContain("best plan");
    Cli.given(FEEDBACK, "optimize -").refused("--vary");
    Cli.given(FEEDBACK, "optimize - --vary cluster.gpus=8,16 --maximize npv --minimize tco")
        .refused("keep one");
  }

  @Test
  void shardsCarryTheirDataFiles() throws IOException {
    Path hours = Files.writeString(folder.resolve("hours.csv"), "load\n1\n3\n2\n");
    String plan =
        Files.writeString(
                folder.resolve("plan.yaml"),
                FEEDBACK
                    .replace("[1, 2]", "{file: hours.csv}")
                    .replace(
                        "cluster: {gpus: 8}", "cluster: {gpus: 8, speed: by_year('hours.csv')}"))
            .toString();
    String whole = Cli.run("run", plan, "--trials", "3000", "--format", "json").succeeded().out();
    for (int shard = 1; shard <= 2; shard++) {
      Cli.run(
              "run",
              plan,
              "--trials",
              "3000",
              "--shard",
              shard + "/2",
              "--out",
              folder + "/" + shard + ".shard")
          .succeeded();
    }
    Files.delete(hours);
    assertThat(
            Cli.run("merge", folder + "/1.shard", folder + "/2.shard", "--format", "json")
                .succeeded()
                .out())
        .isEqualTo(whole);
  }

  private static Answer run(String command) {
    return Cli.given(FEEDBACK, command + " --trials 1024").succeeded();
  }

  /** The pool is bought in 30% of trials, and pays back if its price is under 230k: in half. */
  @Test
  void aTrialThatBuysNothingIsNotCalledAPayback() {
    String plan =
        """
        model: cluster
        horizon_months: 24
        discount_rate: 0%
        variables: {wanted: bernoulli(30%)}
        pools:
          only: {gpus: 8, buy_when: wanted, capex: {servers: {cost: "uniform(130k, 330k)"}}}
        demand: {useful_gpu_hours_per_month: 5k}
        alternative: {price_per_gpu_hour: 2}
        """;
    Answer paper =
        Cli.given(plan, "run - --trials 200000 --full --skip sensitivity,explain --format markdown")
            .succeeded();
    assertThat(paper.out()).contains("Bought and paid back | 15%");
    assertThat(Cli.given(plan, "run - --trials 200000").out().replaceAll("\\s+", " "))
        .contains("Nothing is bought in 70% of trials. Of the others, 50% pay back")
        .doesNotContain("The purchase pays back");
    assertThat(
            Cli.given(plan, "run - --trials 200000 --format json")
                .json("outputs")
                .get("purchase.paid_back")
                .get("mean")
                .asDouble())
        .isCloseTo(0.15, within(0.003));
  }

  @Test
  void aSearchKeepsGpusWholeAndRefusesAnObjectiveThatIsNever() {
    assertThat(
            run("optimize - --vary cluster.gpus=1..30 --format json")
                    .json("optimize.best")
                    .get("cluster.gpus")
                    .asDouble()
                % 1)
        .isZero();
    Cli.given(
            FEEDBACK,
            "optimize - --vary cluster.gpus=8,16 --minimize outputs.payback_month.p90 --set"
                + " revenue.price_per_gpu_hour=0.1 --trials 512")
        .refused("ranks nothing");
  }
}
