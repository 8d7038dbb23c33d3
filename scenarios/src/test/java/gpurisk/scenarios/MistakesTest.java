package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.CLUSTER;
import static gpurisk.scenarios.Scenarios.cluster;
import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.custom;
import static gpurisk.scenarios.Scenarios.refused;
import static gpurisk.scenarios.Scenarios.summary;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.problems.Code;
import gpurisk.scenarios.compile.CompiledScenario;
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
          20 min                                       | 14:6  | INVALID_FORMULA    | its unit is in the key's name
          €5                                           | 14:6  | CURRENCY_MISMATCH  | currency is USD
          2026-09-01                                   | 14:6  | INVALID_FORMULA    | found the date
          1,20,000                                     | 14:6  | INVALID_FORMULA    | group thousands
          2 * 1,200                                    | 14:10 | INVALID_FORMULA    | can't have a comma
          choice([150,000, 160,000])                   | 14:13 | INVALID_FORMULA    | ambiguous
          pert(0,1, 0,2)                               | 14:6  | INVALID_FORMULA    | ambiguous
          1 < 2 < 3                                    | 14:6  | INVALID_FORMULA    | can't be chained
          2 ** 3                                       | 14:9  | INVALID_FORMULA    | a power is written ^
          (1 + 2                                       | 14:12 | INVALID_FORMULA    | where ) should be
          1 + tcoo                                     | 14:10 | UNKNOWN_NAME       | did you mean tco?
          Normal(1, 2)                                 | 14:6  | UNKNOWN_NAME       | did you mean normal?
          normal(1)                                    | 14:6  | INVALID_CALL       | is missing its sd
          normal(1, 2, 3)                              | 14:19 | INVALID_CALL       | too many arguments
          normal(1, mean=2)                            | 14:21 | INVALID_CALL       | given twice
          normal(1, -2)                                | 14:6  | INVALID_CALL       | sd
          lognormal(1, 2)                              | 14:6  | INVALID_CALL       | lognormal(mu=, sigma=)
          poisson(p10=1, p90=2)                        | 14:6  | INVALID_CALL       | takes no percentiles
          choice([1, 2], weights=[1])                  | 14:29 | INVALID_CALL       | 1 weights for 2 values
          mixture([1, 2], weights=[1/0, 1])            | 14:6  | INVALID_CALL       | finite
          truncate(tco, min=0)                         | 14:6  | INVALID_CALL       | use clamp
          truncate(mixture([2 * normal(0, 1), 3]), min=0) | 14:24 | INVALID_CALL       | inside truncate
          truncate(choice([normal(0, 1), 3]), min=0)   | 14:23 | INVALID_CALL       | inside truncate
          sum_of(1001, uniform(0, 1))                  | 14:6  | INVALID_CALL       | 1,000
          fat_tree_links(100, 2)                       | 14:6  | INVALID_CALL       | 3 or more ports
          month                                        | 14:6  | INVALID_VALUE      | use total(x) or at(x, month)
          at(month, 37)                                | 14:6  | INVALID_CALL       | the horizon, 36
          total(growth(3))                             | 14:19 | MISSING_PERCENT    | did you mean 3%?
          total(growth(normal(-12, 5%)))               | 14:19 | MISSING_PERCENT    | did you mean 12%?
          total(growth(1% + 2))                        | 14:19 | MISSING_PERCENT    | did you mean 2%?
          total(growth(3-5%))                          | 14:19 | MISSING_PERCENT    | did you mean 3%?
          total(walk(1% * month))                      | 14:12 | INVALID_CALL       | can't vary by month
          x + 1                                        | 14:6  | CIRCULAR_REFERENCE | outputs.x -> outputs.x
          0 / 0                                        | 14:6  | NOT_A_NUMBER       | not a number
          empirical("absent.csv")                      | 14:16 | UNREADABLE_FILE    | no such file
          """)
  void inAFormula(String formula, String place, Code code, String remedy) {
    refused(cluster(formula), code, ":" + place + ": outputs.x: ", remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          residul: {amount: 1}                         | 13:1: residul                 | UNKNOWN_KEY        | did you mean residual?
          pue: 1.3                                     | 13:1: pue                     | UNKNOWN_KEY        | it belongs under power
          power.pue: 1.3                               | 13:1: power.pue               | UNKNOWN_KEY        | indent each key
          discount_rate: 9%                            | 13:1: discount_rate           | DUPLICATE_KEY      | also on line 3
          Discount_Rate: 9%                            | 13:1: discount_rate           | DUPLICATE_KEY      | also on line 3
          residual:~  amount:                          | 14:10: residual.amount        | INVALID_VALUE      | the value is empty
          residual:~  amount: null                     | 14:3: residual.amount         | INVALID_VALUE      | extends nothing
          residual: {floor: -1}                        | 13:19: residual.floor         | OUT_OF_RANGE       | at least 0
          residual: {amount: month}                    | 13:20: residual.amount        | INVALID_VALUE      | varies by month
          residual: {amount: uniform(1, 2)}            | 13:20: residual.amount        | SYNTAX             | quote a value
          residual: {amount: 1,200}                    | 13:20: residual.amount        | SYNTAX             | quote a value
          residual: {amount: &a 1, floor: *a}          | 13:33: residual.floor         | SYNTAX             | alias
          residual: {amount: {value: 1, status: sure}} | 13:39: residual.amount.status | INVALID_VALUE      | known, estimated, review
          residual: {amount: {source: me}}             | 13:20: residual.amount        | MISSING_KEY        | needs a formula
          opex: {a: {per_month: 1, per_year: 2}}       | 13:36: opex.a.per_year        | CONFLICTING_KEYS   | keep one
          opex: {a: {per_month: 1, category: staf}}    | 13:36: opex.a.category        | INVALID_VALUE      | did you mean staff?
          opex: {a: {per_month: month_cost}}           | 13:23: opex.a.per_month       | CIRCULAR_REFERENCE | the model's month_cost
          opex:~  a:~    per_month:5                   | 14:3: opex.a                  | INVALID_VALUE      | a space after each colon
          reliability: {restart_minutes: 5}            | 13:1: checkpoint              | MISSING_KEY        | required with reliability
          outputs: {tco: 1}                            | 13:11: outputs.tco            | DUPLICATE_KEY      | choose another
          format: 2                                    | 13:9: format                  | NEWER_FORMAT       | needs a newer gpurisk
          currency: dollars                            | 13:11: currency               | INVALID_VALUE      | ISO code
          ---~name: two                                | 14:1                          | SYNTAX             | a second document
          residual:~\\tamount: 1                       | 14:1                          | SYNTAX             | the line has a tab
          name: a\\0b                                  | 13:8                          | SYNTAX             | U+0000
          """)
  void inTheLayout(String lines, String place, Code code, String remedy) {
    refused(
        CLUSTER + lines.replace('~', '\n').translateEscapes(), code, ":" + place + ": ", remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          discount_rate=10                      | MISSING_PERCENT  | did you mean 10%?
          discount_rate=base + 2                | MISSING_PERCENT  | did you mean 2%?
          discount_rate=max(8, 5)               | MISSING_PERCENT  | did you mean 8%?
          discount_rate=8 * uniform(0.9, 1.1)   | MISSING_PERCENT  | did you mean 8%?
          demand.utilization=70 * ramp(3)       | MISSING_PERCENT  | did you mean 70%?
          horizon_months=uniform(12, 24)        | INVALID_VALUE    | constant whole number
          horizon_months=361                    | OUT_OF_RANGE     | from 1 to 360
          capex.server.month=37                 | OUT_OF_RANGE     | the horizon, 36
          gpus=16                               | UNKNOWN_NAME     | did you mean cluster.gpus?
          tco=5                                 | UNKNOWN_KEY      | is a result of the model
          x=5                                   | UNKNOWN_KEY      | its path is outputs.x
          variables.prise=5                     | UNKNOWN_NAME     | did you mean price?
          capex.servr=null                      | UNKNOWN_NAME     | did you mean capex.server?
          opex.new.per_month=base               | UNKNOWN_NAME     | there is none here
          outputs.y=checkpoint.interval_minutes | UNKNOWN_NAME     | no value without its section
          model=custom                          | INVALID_ARGUMENT | can't be overridden
          """)
  void inAnOverride(String change, Code code, String remedy) {
    refused(() -> compile(cluster("tco") + "variables: {price: 1}", change), code, remedy);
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
          """)
  void aLikelySlipIsWarnedOf(String change, String warning) {
    assertWarned(compile(CLUSTER, change), warning);
  }

  @Test
  void plainArithmeticIsNotTakenForARange() {
    assertThat(compile(CLUSTER, "capex.server.cost=base * (1 - 5%) * 2^(1 - 3)").warnings())
        .isEmpty();
  }

  @Test
  void anOverrideThatHidesOneOfTheModelsNamesIsWarnedOf() {
    String scenario = CLUSTER.replace("250k", "250k * nodes");
    assertWarned(
        compile(scenario, "nodes=4"),
        "nodes: is a new variable",
        "not in the model's own equations");
    assertThat(compile(scenario + "variables: {nodes: 1}", "nodes=4").warnings()).isEmpty();
    assertThat(compile(CLUSTER, "nodes=4", "cluster.gpus=8*nodes").warnings()).isEmpty();
  }

  @Test
  void anOverrideThatMissesAVariableOfTheSameNameIsWarnedOf() {
    String scenario = cluster("discount_rate") + "variables: {discount_rate: 8%}";
    assertWarned(compile(scenario, "discount_rate=9%"), "override variables.discount_rate");
    assertThat(compile(scenario, "variables.discount_rate=9%").warnings()).isEmpty();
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
    Code code = formula.contains("zz") ? Code.UNKNOWN_NAME : Code.INVALID_FORMULA;
    refused(custom(formula.replace('~', '\n')), code, ":" + place + ": outputs.x: ");
  }

  @Test
  void aNumberLeftOnTheNextLineIsNotJoinedToIt() {
    refused(custom("100\n    200"), Code.SYNTAX, ":3:6", "runs on");
  }

  @Test
  void aSmallMIsNotTakenForMillions() {
    refused(cluster("5m"), Code.INVALID_FORMULA, ":14:6: outputs.x: ", "write M for millions");
  }

  @Test
  void zeroBytesArePutDownToUtf16() {
    refused("m\0o\0d\0e\0l\0:\0", Code.SYNTAX, ":1:2", "may be UTF-16");
  }

  @Test
  void aCopiedFenceIsNamed() {
    refused("```yaml\n" + CLUSTER + "```\n", Code.SYNTAX, ":1:1", "delete the lines of ```");
  }

  @Test
  void formulasSeeTheClampedValue() {
    CompiledScenario compiled =
        compile(cluster("demand.utilization"), "demand.utilization=normal(70%, 11%)");
    assertThat(summary(compiled, "x").max()).isEqualTo(1);
  }

  @Test
  void aDuplicateKeyHidesNoOtherMistake() {
    refused(custom("zz") + "model: custom", Code.DUPLICATE_KEY, "zz", "also on line 1");
    refused(
        "{\"model\": \"custom\", \"outputs\": {\"x\": \"zz\", \"x\": 1}}",
        Code.DUPLICATE_KEY,
        "zz",
        "also on line 1");
  }

  @Test
  void aCustomModelNeedsAnOutput() {
    refused("model: custom\noutputs: {}", Code.MISSING_KEY, "at least one output");
    refused(() -> compile(custom("1"), "outputs.x=null"), Code.MISSING_KEY, "at least one output");
  }

  private static void assertWarned(CompiledScenario compiled, String... phrases) {
    assertThat(compiled.warnings()).singleElement().asString().contains(phrases);
    assertThat(compiled.warnings().getFirst().code()).isEqualTo(Code.PROBABLE_TYPO);
  }
}
