package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.constant;
import static gpurisk.scenarios.Scenarios.refused;
import static gpurisk.scenarios.Scenarios.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Limits;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.read.Overrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plans with known answers, and the mistakes that a plan can have. RandomFleetsTest has the general
 * case.
 */
class PoolsTest {
  private static final String HEAD =
      "model: cluster\ndiscount_rate: 10%\nalternative: {price_per_gpu_hour: 3}\n";
  private static final String TRANCHE =
      HEAD
          + """
          horizon_months: 48
          variables:
            work: 50k * walk(40%)
          cluster: {gpus: 64}
          capex: {servers: {cost: 2M}}
          pools:
            second:
              gpus: 32
              buy_when: work > 75k
              capex: {servers: {cost: 1M}}
          demand: {useful_gpu_hours_per_month: work}
          """;

  @TempDir Path folder;

  @Test
  void ownedServersRunOnBesideAReservation() {
    assertOutputs(
        compile(
            HEAD
                + """
                horizon_months: 60
                cluster: {gpus: 64, delay_months: 1.5}
                capex: {servers: {cost: 2M, resale_share: 10%}}
                opex: {hosting: {per_month: 9k}}
                power: {gpu_watts: 700, pue: 1.3, idle_share: 30%, price_per_kwh: 0.10}
                pools: {reserved: {gpus: 32, contract: {price_per_gpu_hour: 2.00, term_months: 12}}}
                demand: {useful_gpu_hours_per_month: 52k * growth(10%)}
                """),
        Map.of(
            "tco",
            3142851.98,
            "npv",
            3794284.47,
            "useful_gpu_hours",
            2860333.25,
            "burst_cost",
            3362552.15,
            "energy_kwh",
            2422119.87,
            "payback_month",
            19.0));
  }

  @Test
  void aRefreshIsTaxedPoolByPool() {
    assertOutputs(
        compile(
            """
            model: cluster
            horizon_months: 72
            discount_rate: 8%
            capex: {fit_out: {cost: 500k}}
            opex: {staff: {per_month: 20k}}
            pools:
              old: {gpus: 128, life_months: 38, capex: {servers: {cost: 4M, resale_share: 30%}}}
              new:
                gpus: 96
                speed: 2.5
                month: 36
                delay_months: 2
                capex: {deposit: {cost: 1M, resale_share: 20%}, balance: {cost: 4M, month: 2, resale_share: 20%}}
            demand: {useful_gpu_hours_per_month: 90k * growth(15%)}
            alternative: {price_per_gpu_hour: 3 * growth(-8%)}
            tax: {rate: 21%, depreciation_months: 60}
            """),
        Map.of(
            "tco",
            8.74e6,
            "npv",
            8364221.4,
            "useful_gpu_hours",
            9133130.0,
            "residual_value",
            2.2e6,
            "net_npv",
            6342043.05));
  }

  @Test
  void aSellersOwnersHaveTheirPeakAndTheirReturn() {
    CompiledScenario seller =
        compile(
            """
            model: cluster
            horizon_months: 60
            discount_rate: 15%
            cluster: {gpus: 1024, delay_months: 2}
            capex: {servers: {cost: 60M, resale_share: 12%}}
            opex: {site: {per_month: 400k}}
            demand: {utilization: 80%}
            revenue: {price_per_gpu_hour: 4.4 * growth(-15%)}
            loan: {amount: 42M, rate: 12%, term_months: 48, fee: 840k}
            tax: {rate: 21%, depreciation_months: 60}
            outputs: {peak_funding: peak_funding, return: equity_irr}
            """);
    assertOutputs(seller, Map.of("peak_funding", 21089082.8, "return", 0.17734443));
    assertThat(seller.outputs())
        .extracting(CompiledOutput::name)
        .contains("revenue.total", "revenue.lost")
        .doesNotContain("present_cost", "burst_cost");
  }

  @Test
  void peaksGoUnserved() throws IOException {
    String flat =
        HEAD
            + "horizon_months: 36\n"
            + "cluster: {gpus: 160}\n"
            + "demand:\n"
            + "  useful_gpu_hours_per_month: 100k\n";
    Path file =
        Files.writeString(folder.resolve("hours.csv"), "hour,load\n1,20\n2,10\n3,40\n4,10\n");
    for (String profile :
        List.of(
            "[1, 1, 2, 4]",
            "[1,1,2,4]",
            "{file: '" + file + "', column: load}",
            "\n  - 0,5\n  - 50%\n  - 1\n  - 4 / 2")) {
      assertOutputs(
          compile(flat + "  profile: " + profile + "\n"),
          Map.of("useful_gpu_hours", 2851200.0, "burst_cost", 2246400.0));
    }
    assertOutputs(
        compile(flat, "demand.profile=[1, 1, 2, 4]", "demand.load_ceiling=70%"),
        Map.of("useful_gpu_hours", 2371680.0));
    assertThat(constant(compile(flat, "demand.hourly_spread=50%"), "useful_gpu_hours"))
        .isCloseTo(3135582, within(300.0));
    refused(flat + "  profile: [0,5, 1,5]\n", Code.INVALID_VALUE, ":8:", "commas");
    refused(flat + "  profile: []\n", Code.INVALID_VALUE, ":8:", "empty");
    Files.writeString(file, "load\n" + "1\n".repeat(Limits.PROFILE_LEVELS + 1));
    refused(flat + "  profile: {file: '" + file + "'}\n", Code.LIMIT_EXCEEDED, "200,000");
  }

  @Test
  void aRuleSeesAnotherPoolsOrderAsItStands() {
    CompiledScenario plan =
        compile(
            TRANCHE, "pools.third={gpus: 8, buy_when: month >= pools.second.ordered_month + 6}");
    double[] second = sample(plan, "pools.second.ordered_month");
    assertThat(second).contains(Double.POSITIVE_INFINITY, 20);
    assertThat(sample(plan, "pools.third.ordered_month"))
        .containsExactly(
            Arrays.stream(second)
                .map(month -> month + 6 < 48 ? month + 6 : Double.POSITIVE_INFINITY)
                .toArray());
  }

  @Test
  void aPoolsNamesAreItsOwn() {
    CompiledScenario plan =
        compile(
            TRANCHE,
            "pools.second.buy_when=month == 10",
            "pools.second.opex.x.per_month=nodes + 10 * age_months + capex_paid / 1k + live",
            "outputs.x=at(month_cost, 12) + nodes / 100");
    assertThat(constant(plan, "x")).isEqualTo(4 + 20 + 1000 + 1 + 0.08);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pools.second.buy_when=total(work) > 1M | FORESIGHT | uses total()
          pools.second.buy_when=ever(month > 3) | FORESIGHT | uses ever()
          pools.second.buy_when=at(work, 12) > 50k | FORESIGHT | decision to buy
          pools.second.buy_when=npv > 0 | FORESIGHT | uses npv
          pools.second.buy_when=previous(npv, initial=0) > 0 | FORESIGHT | uses npv
          pools.second.buy_when=month_cash > 0 | FORESIGHT | previous(x, initial=0)
          pools.second.buy_when=previous(month_cash) > 0 | FORESIGHT | previous(x, initial=0)
          pools.second.buy_when=previous(month_cost, initial=0) > 0;opex.x.per_month=total(work) | FORESIGHT | behind it
          demand={utilization: 50%, useful_gpu_hours_per_month: null} | MISSING_KEY | give the hours in its place
          demand.profile=[] | INVALID_VALUE | empty
          demand.profile=[0, 0] | OUT_OF_RANGE | every level is 0
          demand.profile=[1, -1] | OUT_OF_RANGE | level 2
          demand.profile=[1, uniform(1, 2)] | INVALID_VALUE | hourly_spread
          demand.profile=3 | INVALID_VALUE | must be a list
          demand.profile=[1, 2];demand.hourly_spread=5% | CONFLICTING_KEYS | keep one
          revenue.price_per_gpu_hour=3 | CONFLICTING_KEYS | alternative
          pools.second.month=49 | OUT_OF_RANGE | the horizon, 48
          pools.third.speed=2 | MISSING_KEY | pools.third.gpus
          pools.second.reliability.gpu_mtbf_hours=9k | MISSING_KEY | pools.second.checkpoint
          pools.second.pue=1.2 | UNKNOWN_KEY | under pools.NAME.power
          pools.second.loan.amount=1 | UNKNOWN_KEY | at the top level
          pools.second.opex.x.per_month=it_kw;power={gpu_watts: 700, price_per_kwh: 0.1} | MISSING_KEY | pools.second.power
          outputs.x=pools.secnd.gpus | UNKNOWN_NAME | did you mean pools.second.gpus
          cluster=null;power={gpu_watts: 700, price_per_kwh: 0.1} | CONFLICTING_KEYS | inherit nothing
          cluster=null;pools.second=null | MISSING_KEY | cluster.gpus
          """)
  void mistakesAreNamed(String changes, Code code, String phrase) {
    refused(() -> compile(TRANCHE, changes.split(";")), code, phrase);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pools.second.month=12;pools.second.buy_when=at(work, 12) > 50k |
          pools.second.buy_when=previous(month_cash, initial=0) > 0;opex.x.per_year=1% * capex.servers.cost |
          pools=null;opex.x.per_year=1% * capex_total;contract={per_month: 1, exit_when: "previous(month_cash, initial=0) < 0"} |
          capex.later={month: 12, cost: "at(work, 12)"} |
          capex.later={month: 12, cost: "at(work, 13)"} | foresight
          pools.second.capex.servers.cost=total(work) | foresight
          capex.servers.category=servers;contract={per_month: 1, term_months: 48} |
          capex.servers.category=servers;contract={per_month: 1, term_months: 12} | pools
          power={gpu_watts: 700, price_per_kwh: 0.1} | pools
          pools.second.buy_when=12 | is a test
          pools.second.life_months=4 | looks like years
          pools.second.capex.servers.month=50 | never bought
          pools.secnd.gpus=8 | as well as second
          """)
  void slipsAloneGetAWarning(String changes, String phrase) {
    List<Diagnostic> warnings = compile(TRANCHE, changes.split(";")).warnings();
    if (phrase == null) {
      assertThat(warnings).isEmpty();
    } else {
      assertThat(warnings).singleElement().extracting(Diagnostic::text).asString().contains(phrase);
    }
  }

  @Test
  void tooManyPoolsAreRefused() {
    IntFunction<String> pools =
        count ->
            IntStream.range(1, count)
                .mapToObj(i -> "p" + i + ": {gpus: 8}")
                .collect(Collectors.joining(", ", "pools={", "}"));
    assertThat(compile(TRANCHE, pools.apply(Limits.POOLS)).output("pools.p99.bought")).isPresent();
    refused(
        () -> compile(TRANCHE, pools.apply(Limits.POOLS + 1)),
        Code.LIMIT_EXCEEDED,
        "found 101; the limit is 100");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"revenue", "pools", "optimize", "peak_funding", "age_months", "equity_upfront"})
  void aNewNameNeverTakesAUsers(String name) {
    String text =
        Scenarios.cluster(name)
            + "variables: {%1$s: 5}\ncases: {more: {%1$s: {value: base + 1}}}\n".formatted(name);
    assertThat(constant(Scenarios.load(text).compile(Overrides.BASE.withCase("more")), "x"))
        .isEqualTo(6);
    assertThat(constant(compile(text, name + "=7"), "x")).isEqualTo(7);
    refused(
        () -> compile(text, "variables." + name + "=null", "outputs.x=variables." + name),
        Code.UNKNOWN_NAME,
        name);
  }

  @Test
  void norDoesACustomModelsHorizon() {
    assertThat(
            constant(
                compile(
                    Scenarios.custom("horizon_months") + "variables: {horizon_months: 5}\n",
                    "horizon_months=0.5"),
                "x"))
        .isEqualTo(0.5);
    assertThat(constant(compile(Scenarios.custom("horizon_months"), "horizon_months=999"), "x"))
        .isEqualTo(999);
    assertThat(
            constant(
                compile(Scenarios.custom("total(1)") + "horizon_months: 3\n", "horizon_months=9"),
                "x"))
        .isEqualTo(9);
  }

  private static void assertOutputs(CompiledScenario compiled, Map<String, Double> expected) {
    expected.forEach(
        (name, value) ->
            assertThat(constant(compiled, name)).as(name).isCloseTo(value, withinPercentage(1e-4)));
  }

  @Test
  void aSizeOrALoanThatKnowsTheFutureIsWarnedOf() {
    assertThat(compile(TRANCHE.replace("gpus: 32", "gpus: highest(work) / 730")).warnings())
        .singleElement()
        .asString()
        .contains("pools.second.gpus", "foresight");
    assertThat(
            compile(TRANCHE + "loan: {amount: 60% * capex_total, rate: 8%, term_months: 36}")
                .warnings())
        .singleElement()
        .asString()
        .contains("loan.amount", "foresight");
    assertThat(
            compile(TRANCHE + "loan: {amount: 60% * capex.servers.cost, rate: 8%, term_months: 36}")
                .warnings())
        .isEmpty();
  }

  @Test
  void aPriceLocksAtSigningAndAnExitFeeIsReadOnLeaving() {
    assertOutputs(
        compile(
            HEAD
                + """
                horizon_months: 24
                variables:
                  spot: month
                  locked: if(pools.lease.age_months > 0, previous(locked, initial=0), spot)
                pools:
                  lease:
                    gpus: 1
                    buy_when: month >= 5
                    contract: {per_month: locked, exit_when: month >= 15, exit_fee: 100 * month}
                demand: {useful_gpu_hours_per_month: 500}
                """),
        Map.of("tco", 10 * 5 + 1500.0));
  }
}
