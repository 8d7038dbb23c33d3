package gpurisk.cli;

import static gpurisk.cli.Scenarios.CLUSTER;
import static gpurisk.cli.Scenarios.cluster;
import static gpurisk.cli.Scenarios.custom;
import static gpurisk.cli.Scenarios.run;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of mistake is refused with its place and its remedy. In the tables, ~ ends a line. */
class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          5m                                   | 14:6  | write M for millions
          20 min                               | 14:6  | its unit is in the key's name
          €5                                   | 14:6  | currency is USD
          2026-09-01                           | 14:6  | found the date
          1,20,000                             | 14:6  | group thousands
          2 * 1,200                            | 14:10 | can't have a comma
          choice([150,000, 160,000])           | 14:13 | ambiguous
          pert(0,1, 0,2)                       | 14:6  | ambiguous
          1 < 2 < 3                            | 14:6  | can't be chained
          2 ** 3                               | 14:9  | a power is written ^
          (1 + 2                               | 14:12 | where ) should be
          1 + tcoo                             | 14:10 | did you mean tco?
          Normal(1, 2)                         | 14:6  | did you mean normal?
          normal(1)                            | 14:6  | is missing its sd
          normal(1, 2, 3)                      | 14:19 | too many arguments
          normal(1, mean=2)                    | 14:21 | given twice
          normal(1, -2)                        | 14:6  | sd
          lognormal(1, 2)                      | 14:6  | lognormal(mu=, sigma=)
          poisson(p10=1, p90=2)                | 14:6  | takes no percentiles
          choice([1, 2], weights=[1])          | 14:29 | 1 weights for 2 values
          mixture([1, 2], weights=[1/0, 1])    | 14:6  | finite
          truncate(tco, min=0)                 | 14:6  | use clamp
          truncate(mixture([2 * normal(0, 1), 3]), min=0) | 14:24 | inside truncate
          truncate(choice([normal(0, 1), 3]), min=0)      | 14:23 | inside truncate
          sum_of(1001, uniform(0, 1))          | 14:6  | 1,000
          fat_tree_links(100, 2)               | 14:6  | 3 or more ports
          month                                | 14:6  | use total(x) or at(x, month)
          at(month, 37)                        | 14:6  | the horizon, 36
          total(growth(3))                     | 14:19 | did you mean 3%?
          total(growth(normal(-12, 5%)))       | 14:19 | did you mean 12%?
          total(growth(1% + 2))                | 14:19 | did you mean 2%?
          total(growth(3-5%))                  | 14:19 | did you mean 3%?
          total(walk(1% * month))              | 14:12 | can't vary by month
          x + 1                                | 14:6  | outputs.x -> outputs.x
          0 / 0                                | 14:6  | not a number
          ln(normal(0, 1)) > 0                 | 14:6  | not a number in trial
          empirical("absent.csv")              | 14:16 | no such file
          """)
  void inAFormula(String formula, String place, String remedy) {
    run(cluster(formula)).refused(":" + place + ": outputs.x: ", remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          residul: {amount: 1}                          | 13:1: residul | did you mean residual?
          pue: 1.3                                      | 13:1: pue | it belongs under power
          power.pue: 1.3                                | 13:1: power.pue | indent each key
          discount_rate: 9%                             | 13:1: discount_rate | also on line 3
          Discount_Rate: 9%                             | 13:1: discount_rate | also on line 3
          residual:~  amount:                           | 14:10: residual.amount | the value is empty
          residual:~  amount: null                      | 14:3: residual.amount | extends nothing
          residual: {floor: -1}                         | 13:19: residual.floor | at least 0
          residual: {amount: month}                     | 13:20: residual.amount | varies by month
          residual: {amount: uniform(1, 2)}             | 13:20: residual.amount | quote a value
          residual: {amount: 1,200}                     | 13:20: residual.amount | quote a value
          residual: {amount: &a 1, floor: *a}           | 13:33: residual.floor | alias
          residual: {amount: {value: 1, status: sure}}  | 13:39: residual.amount.status | known, estimated, review
          residual: {amount: {source: me}}              | 13:20: residual.amount | needs a formula
          opex: {a: {per_month: 1, per_year: 2}}        | 13:36: opex.a.per_year | keep one
          opex: {a: {per_month: 1, category: staf}}     | 13:36: opex.a.category | did you mean staff?
          opex: {a: {per_month: month_cost}}            | 13:23: opex.a.per_month | the model's month_cost
          opex:~  a:~    per_month:5                    | 14:3: opex.a | a space after each colon
          reliability: {restart_minutes: 5}             | 13:1: checkpoint | required with reliability
          outputs: {tco: 1}                             | 13:11: outputs.tco | choose another
          format: 2                                     | 13:9: format | needs a newer gpurisk
          currency: dollars                             | 13:11: currency | ISO code
          ---~name: two                                 | 14:1 | a second document
          residual:~\\tamount: 1                        | 14:1 | the line has a tab
          name: a\\0b                                   | 13:8 | U+0000
          """)
  void inTheLayout(String lines, String place, String remedy) {
    run(CLUSTER + lines.replace('~', '\n').translateEscapes()).refused(":" + place + ": ", remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          discount_rate=10                        | did you mean 10%?
          discount_rate=base + 2                  | did you mean 2%?
          discount_rate=max(8, 5)                 | did you mean 8%?
          discount_rate=8 * uniform(0.9, 1.1)     | did you mean 8%?
          demand.utilization=70 * ramp(3)         | did you mean 70%?
          demand.utilization=normal(90%, 10%)     | truncate(..., min=0, max=1)
          cluster.gpus=normal(2, 1)               | but it must be above 0
          horizon_months=uniform(12, 24)          | constant whole number
          horizon_months=361                      | from 1 to 360
          capex.server.month=37                   | the horizon, 36
          gpus=16                                 | did you mean cluster.gpus?
          tco=5                                   | is a result of the model
          x=5                                     | its path is outputs.x
          variables.prise=5                       | did you mean price?
          capex.servr=null                        | did you mean capex.server?
          opex.new.per_month=base                 | there is none here
          outputs.y=checkpoint.interval_minutes   | no value without its section
          model=custom                            | can't be overridden
          """)
  void inAnOverride(String change, String remedy) {
    run(cluster("tco") + "variables: {price: 1}", "--set '" + change + "'").refused(remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          capex.server.cost=200k-300k             | write uniform(low, high)
          capex.server.cost=8 * (20k-30k) + 1M    | has a subtraction, which gives -10000
          capex.server.cost=200k +- 20k           | only subtracts
          variables.inflation=2-3%                | is a subtraction, which gives 1.97
          demand.utilization=base * growth(3%-5%) | has a subtraction, which gives -0.02
          capex.servers.cost=1                    | counted as well as server
          demand.utilization=normal(70%, 11%)     | took the nearest value allowed
          """)
  void aLikelySlipIsWarnedOf(String change, String warning) {
    Answer answer = run(CLUSTER, "--set '" + change + "'").succeeded();
    assertThat(answer.err()).startsWith("warning: ").contains(warning).hasLineCount(1);
    assertThat(answer.json("warnings.0.message").asString()).contains(warning);
  }

  @Test
  void plainArithmeticIsNotTakenForARange() {
    Answer answer = run(CLUSTER, "--set 'capex.server.cost=base * (1 - 5%) * 2^(1 - 3)'");
    assertThat(answer.succeeded().err()).isEmpty();
  }

  @Test
  void anOverrideThatHidesOneOfTheModelsNamesIsWarnedOf() {
    String scenario = CLUSTER.replace("250k", "250k * nodes");
    assertThat(run(scenario, "--set nodes=4").succeeded().err())
        .contains("nodes: is a new variable", "not in the model's own equations");
    assertThat(run(scenario + "variables: {nodes: 1}", "--set nodes=4").succeeded().err())
        .isEmpty();
    assertThat(run(CLUSTER, "--set nodes=4 --set cluster.gpus=8*nodes").succeeded().err())
        .isEmpty();
  }

  @Test
  void anOverrideThatMissesAVariableOfTheSameNameIsWarnedOf() {
    String scenario = cluster("discount_rate") + "variables: {discount_rate: 8%}";
    assertThat(run(scenario, "--set discount_rate=9%").succeeded().err())
        .contains("override variables.discount_rate");
    assertThat(run(scenario, "--set variables.discount_rate=9%").succeeded().err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          1 +~    2 + zz                       ; 4:9
          1 +~    2 + * 3                      ; 4:9
          >~    1 +~~    2 +~      zz          ; 7:7
          |- # zz~    zz +~    2               ; 4:5
          '  1 + zz'                           ; 3:13
          "1 +~    2 + zz"                     ; 4:9
          "1 +\\n2 + zz"                     ; 3:16
          """)
  void aMistakeInAFoldedFormulaIsPlacedWhereItWasWritten(String formula, String place) {
    run(custom(formula.replace('~', '\n'))).refused(":" + place + ": outputs.x: ");
  }

  @Test
  void aNumberLeftOnTheNextLineIsNotJoinedToIt() {
    Cli.given("model: custom\noutputs:\n  x: 100\n    200\n", "run -").refused(":3:6", "runs on");
  }

  @Test
  void formulasSeeTheClampedValue() {
    Answer answer =
        run(cluster("demand.utilization"), "--set 'demand.utilization=normal(70%, 11%)'");
    assertThat(answer.number("outputs.x.max")).isEqualTo(1);
  }

  @Test
  void allAreReportedTogetherAndEachOnce() {
    String scenario =
        cluster("aa + bb").replace("gpus: 8", "gpu: 8").replace("55%", "55")
            + "cases:\n  low: {discount_rate: cc}\n";
    assertThat(
            Cli.given(scenario, "check -")
                .refused("gpus?", "55%", "'aa'", "'bb'", "'cc' (with --case low)")
                .err())
        .hasLineCount(5);
  }

  @Test
  void aDuplicateKeyHidesNoOtherMistake() {
    run(custom("zz") + "model: custom").refused("zz", "also on line 1");
    run("{\"model\": \"custom\", \"outputs\": {\"x\": \"zz\", \"x\": 1}}")
        .refused("zz", "also on line 1");
  }

  @Test
  void aCustomModelNeedsAnOutput() {
    run("model: custom\noutputs: {}").refused("at least one output");
    run(custom("1"), "--set outputs.x=null").refused("at least one output");
  }

  @Test
  void nestingStopsAtItsLimit() {
    run(custom("(".repeat(64) + "1" + ")".repeat(64))).succeeded();
    run(custom("(".repeat(65) + "1" + ")".repeat(65))).refused("limit of 64");
    run(custom("-".repeat(50_000) + "1")).refused("limit of 64");
    run(custom("2^".repeat(50_000) + "1")).refused("limit of 64");
    run(custom("[".repeat(1000) + "]".repeat(1000))).refused("limit of 64");
  }

  @Test
  void longChainsAreNotNesting() {
    assertThat(run(custom("1" + " + 1".repeat(20_000))).number("outputs.x.p50")).isEqualTo(20_001);
    String chain = lines(5000, i -> "  v" + i + ": v" + (i + 1) + " + 1") + "  v5000: 0";
    assertThat(run(custom("v0") + "variables:\n" + chain).number("outputs.x.p50")).isEqualTo(5000);
  }

  @Test
  void sizesStopAtTheirLimits() {
    String head = custom("1") + "variables:\n";
    run(head + "#".repeat(5 << 20)).refused("5 MB");
    run(head + lines(10_000, i -> "  v" + i + ": 1")).refused("10,000");
    run(head + lines(2001, i -> "  v" + i + ": uniform(0, 1)")).refused("2,000");
    run(head
            + lines(201, i -> "  v" + i + ": uniform(0, 1)")
            + "correlations:\n"
            + lines(200, i -> "  - {between: [v200, v" + i + "], rank: 0.01}"))
        .refused("the limit is 200");
    run(custom("uniform(0, 1) + ".repeat(10_001) + "1")).refused("10,001 distributions");
    run(head + lines(600, i -> "  v" + i + ": w" + i)).refused("stopped looking after 500");
    Cli.given(custom("1"), "run - --trials 1.1e12").refused("10^12");
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }
}
