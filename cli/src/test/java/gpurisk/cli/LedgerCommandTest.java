package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class LedgerCommandTest {
  private static final String FINANCED =
      """
      model: cluster
      horizon_months: 36
      discount_rate: 10%
      cluster: {gpus: 64, delay_months: 1.5}
      capex:
        servers: {cost: 'uniform(1.8M, 2.2M)', resale_share: 25%}
        storage: {cost: 100k, month: 12}
      opex: {hosting: {per_month: 9k}}
      demand: {utilization: 70%}
      alternative: {price_per_gpu_hour: 3}
      loan: {amount: 1M, rate: 9%, term_months: 24}
      tax: {rate: 21%, depreciation_months: 60}
      """;

  private static final String CUSTOM =
      "{model: custom, variables: {a: 'normal(0, 1)'}, outputs: {up: a > 0, y: 2 * a + 1}}";

  @TempDir Path folder;

  private static Cli.Answer json(String yaml, String line) {
    return Cli.given(yaml, line + " --format json").succeeded();
  }

  private static String words(Cli.Answer answer) {
    return answer.succeeded().out().replace('\n', ' ');
  }

  @ParameterizedTest
  @CsvSource({
    "months.0.capex, 2000000",
    "months.0.items.capex/servers, 2000000",
    "months.2.benefit, 49056",
    "months.12.cash, -10888",
    "months.12.discount_factor, 0.909090909",
    "months.36.cumulative_cash, 960864",
    "months.1.interest, 7500",
    "months.1.loan_payment, 45684.7423",
    "months.13.depreciation, 35000",
    "months.36.gain_on_sale, -360000",
    "totals.net_npv, 671815.296",
    "outputs.net_npv, 671815.296"
  })
  void theSingleGuessHasTheKnownFigures(String path, double expected) {
    JsonNode node = json(FINANCED, "ledger - --trials 2048").json("ledger");
    assertThat(node.get("trial").isNull()).isTrue();
    assertThat(node.get("ties").booleanValue()).isTrue();
    for (String key : path.split("\\.", -1)) {
      node = node.isArray() ? node.get(Integer.parseInt(key)) : node.get(key.replace('/', '.'));
    }
    assertThat(node.doubleValue()).isCloseTo(expected, withinPercentage(1e-6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"h100-cluster", "train-70b"})
  void theSingleGuessIsThePapers(String name) {
    String total = name.equals("train-70b") ? "total_cost" : "tco";
    assertThat(json("", "ledger " + name + " --trials 2048").number("ledger.outputs." + total))
        .isEqualTo(
            json("", "run " + name + " --trials 2048 --full --skip sensitivity,cases,options")
                .number("contingency.single_guess"));
  }

  @ParameterizedTest
  @CsvSource({"h100-cluster, random", "h100-cluster, lhs", "lease-512, sobol", "train-70b, lhs"})
  void aTrialIsItsRowOfTheSamples(String name, String sampler) throws IOException {
    String flags = name + " --trials 1500 --seed 7 --sampler " + sampler;
    Path file = folder.resolve("samples.csv");
    Cli.given("", "run " + flags + " --samples '" + file + "'").succeeded();
    List<String> rows = Files.readAllLines(file);
    String[] heads = rows.getFirst().split(",", -1);
    for (int trial : new int[] {1, 1027, 1500}) {
      JsonNode ledger = json("", "ledger " + flags + " --trial " + trial).json("ledger");
      String[] row = rows.get(trial).split(",", -1);
      assertThat(ledger.get("trial").asString()).isEqualTo(row[0]);
      for (int i = 1; i < heads.length; i++) {
        JsonNode value =
            heads[i].startsWith("outputs.")
                ? ledger.get("outputs").get(heads[i].substring("outputs.".length()))
                : ledger.get("inputs").get(heads[i]);
        assertThat(value.isNull() ? Double.POSITIVE_INFINITY : value.doubleValue())
            .as(heads[i])
            .isEqualTo(Double.parseDouble(row[i].replace("inf", "Infinity")));
      }
    }
  }

  @Test
  void aLowPercentileOfTheGainIsADearPurchase() {
    Cli.Answer ledger = json(FINANCED, "ledger - --at p10 --trials 20k");
    double p10 = json(FINANCED, "run - --trials 20k").number("outputs.net_npv.p10");
    assertThat(ledger.number("ledger.months.0.capex")).isCloseTo(2_160_000, within(3000.0));
    assertThat(ledger.json("ledger.at.output").asString()).isEqualTo("net_npv");
    assertThat(ledger.number("ledger.at.value")).isEqualTo(p10);
    assertThat(ledger.number("ledger.outputs.net_npv")).isCloseTo(p10, within(100.0));
    assertThat(
            json(FINANCED, "ledger - --trials 20k --trial " + ledger.json("ledger.trial"))
                .json("ledger.months"))
        .isEqualTo(ledger.json("ledger.months"));
  }

  @Test
  void withoutAnAlternativeItGoesByTheCostAndSaysSo() {
    String line = "ledger - --at p10 --trials 4096 --set alternative=null --set tax=null";
    Cli.Answer ledger = json(FINANCED, line);
    assertThat(ledger.number("ledger.months.0.capex")).isCloseTo(1_840_000, within(6000.0));
    assertThat(ledger.number("ledger.months.5.benefit")).isZero();
    assertThat(ledger.number("ledger.months.5.cash")).isEqualTo(-9000);
    assertThat(words(Cli.given(FINANCED, line)))
        .contains("P10 of the total cost of ownership", "a low percentile is a cheap future");
  }

  @Test
  void aCustomModelGivesItsInputsAndOutputs() {
    Cli.Answer ledger = json(CUSTOM, "ledger - --at p100 --trials 2048");
    assertThat(ledger.number("ledger.outputs.y"))
        .isEqualTo(2 * ledger.number("ledger.inputs.a") + 1)
        .isEqualTo(json(CUSTOM, "run - --trials 2048").number("outputs.y.max"));
    assertThat(ledger.json("ledger.months")).isEmpty();
  }

  @Test
  void aTinyFigureIsNotShownAsZero() {
    assertThat(words(Cli.given(CUSTOM, "ledger - --trials 2048 --set outputs.rate=y*3e-9")))
        .containsPattern("Rate +3e-9");
  }

  @Test
  void theCsvHasARowForEachMonth() {
    List<String> lines =
        Cli.given(FINANCED, "ledger - --trials 2048 --format csv")
            .succeeded()
            .out()
            .lines()
            .toList();
    List<String> heads = List.of(lines.getFirst().split(",", -1));
    assertThat(lines).hasSize(38);
    assertThat(lines.get(13).split(",", -1)[heads.indexOf("capex.storage")]).isEqualTo("100000");
  }

  @Test
  void aClampedTrialSaysSo() {
    String line = "ledger - --trials 2048 --set 'demand.utilization=uniform(50%, 100.2%)'";
    assertThat(json(FINANCED, line + " --at p100 --set capex.servers.cost=2M").err())
        .contains("demand.utilization", "in this trial");
    assertThat(json(FINANCED, line + " --at p0").err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "--trial 2049; --trial: there is no trial 2,049; from 1 to 2,048",
        "--trial 0; --trial: there is no trial 0; from 1 to 2,048",
        "--trial 1.5; --trial: found; such as 17",
        "--at 10; --at: found; such as p10",
        "--at p101; --at: found; from p0 to p100",
        "--at p10 --trial 3; --at: can't be given with --trial; keep one",
        "--set outputs.z=a/a; outputs.z: is not a number; --at p50",
        "--set outputs.z=ln(a) --trial 1; outputs.z; is not a number in trial"
      })
  void badInputIsRefusedWithAFix(String flags, String cause, String fix) {
    Cli.given(CUSTOM, "ledger - --trials 2048 " + flags).refused(cause, fix);
  }
}
