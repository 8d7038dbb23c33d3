package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.constant;
import static gpurisk.scenarios.Scenarios.refused;
import static gpurisk.scenarios.Scenarios.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.engine.tally.Summary;
import gpurisk.problems.Code;
import gpurisk.scenarios.compile.Assumption;
import gpurisk.scenarios.compile.CompiledScenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulasWithMemoryTest {
  @TempDir Path folder;

  private static String monthly(String variables, String formula) {
    return "model: custom\nhorizon_months: 24\nvariables:\n  "
        + ("one: 1 + 1e-15 * uniform(0, 1);" + variables).replace(";", "\n  ")
        + "\noutputs:\n  x: "
        + formula
        + "\n";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b: max(0, previous(b, initial=1000) * 1.01 - 100) | at(b, 6) | 446.318644601
          b: max(0, previous(b, initial=1000) * 1.01 - 100) | first_month(b == 0) | 11
          a: previous(b, initial=1);b: a + previous(a, initial=0) | at(b, 10) | 89
          z: previous(b, initial=1);b: z + previous(z, initial=0) | at(b, 10) | 89
          b: previous(b, 3, initial=5 * one) + 1 | at(b, 7) | 8
          b: previous(b, choice([2, 2]), initial=month) + 1 | at(b, 5) | 4
          b: cumulative(previous(b, initial=1)) | at(b, 5) | 16
          b: month * one | at(previous(b, 0, initial=9), 1) + at(previous(b, 2, initial=9), 2) | 10
          b: one | total(previous(b, 4, initial=0)) | 20
          b: month * one | at(trailing(b, 3), 2) + 100 * at(trailing(b, 3), 10) | 2703
          b: month | at(trailing(b, 99), 24) + at(trailing(b, month), 4) | 310
          b: if(month == 1, 1 / 0, one) | at(trailing(b, 2), 3) | 2
          b: month * one | highest(b, when=mod(month, 5) == 0) + lowest(b, month > 2) | 23
          b: month * one | ever(b > 23.5) + 2 * ever(b > 25) + 4 * ever(-3) | 5
          b: 100 * one | present_value(b, 10%) | 2176.456768
          b: if(month == 24, 121, 0) * one | rate_of_return(b, upfront=100) | 0.1
          b: -2 * one | normal_cdf(b) | 0.02275013195
          b: ramp(4) | total(b) | 22.5
          """)
  void giveTheirKnownValues(String variables, String formula, double expected) {
    for (double value : sample(compile(monthly(variables, formula)), "x", 8)) {
      assertThat(value).isCloseTo(expected, withinPercentage(1e-5));
    }
  }

  @Test
  void withNoSuchMonthTheyAreInfinite() {
    assertThat(constant(compile(monthly("", "highest(month, when=one > 2)")), "x"))
        .isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(constant(compile(monthly("", "lowest(month, when=month > 99)")), "x"))
        .isEqualTo(Double.POSITIVE_INFINITY);
    assertThat(constant(compile(monthly("", "first_month(month * one > 99)")), "x"))
        .isEqualTo(Double.POSITIVE_INFINITY);
  }

  @Test
  void aRandomWalkHasItsVariance() {
    CompiledScenario walk =
        compile(monthly("b: previous(b + each_month(normal(0, 1)), initial=0)", "at(b, 17)"));
    assertThat(Summary.of(sample(walk, "x", 40_000)).sd()).isCloseTo(4, within(0.05));
    assertThat(walk.uncertainInputs()).extracting(Assumption::path).contains("b");
  }

  @Test
  void aCostMayFollowLastMonthsResult() {
    CompiledScenario shared =
        compile(
            Scenarios.cluster("at(month_cost, 3)"),
            "opex.royalty.per_month=10% * previous(month_cash, initial=0)");
    double benefit = 8 * 730 * 0.55 * 3;
    assertThat(constant(shared, "x")).isCloseTo(0.1 * (benefit - 0.1 * benefit), within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b: previous(b) + 1 | total(b) | CIRCULAR_REFERENCE | previous(x, initial=0)
          b: previous(c, initial=0) + c;c: 2 * b | total(b) | CIRCULAR_REFERENCE | in the same month
          b: previous(b, 0, initial=0) + month | total(b) | CIRCULAR_REFERENCE | in the same month
          b: previous(b, choice([0, 1]), initial=0) | total(b) | CIRCULAR_REFERENCE | one month back
          b: previous(b, initial=b) | total(b) | CIRCULAR_REFERENCE | b -> b
          b: previous(total(b), initial=0) | total(b) | CIRCULAR_REFERENCE | foresight
          b: previous(x, initial=0) | total(b) | CIRCULAR_REFERENCE | depends on itself
          b: sum_of(2, previous(b * uniform(0, 1), initial=1)) | total(b) | INVALID_CALL | sum_of
          b: trailing(month, 0) | total(b) | INVALID_CALL | at least 1
          b: trailing(month, 1.5) | total(b) | INVALID_CALL | whole number
          b: 1 | highest(month, 5) | INVALID_CALL | use max
          b: 1 | present_value(b, 10) | MISSING_PERCENT | 10%
          b: 1 | present_value(b, 1% * month) | INVALID_CALL | vary by month
          b: 1 | rate_of_return(b, upfront=month) | INVALID_CALL | vary by month
          """)
  void mistakesAreNamed(String variables, String formula, Code code, String phrase) {
    refused(monthly(variables, formula), code, "standard input:", phrase);
  }

  @Test
  void aCustomModelWithoutAHorizonSaysHowToGetOne() {
    refused(Scenarios.custom("total(month)"), Code.NOT_APPLICABLE, "add horizon_months");
  }

  @Test
  void aScheduleComesFromAFile() throws IOException {
    String plan = file("date,gpus,price\n2027-01-01,8,2\n2027-02-01,16,3\n2027-03-01,40,4\n");
    CompiledScenario byMonth = compile(monthly("", "total(by_month(" + plan + ", column='gpus'))"));
    assertThat(constant(byMonth, "x")).isEqualTo(8 + 16 + 22 * 40);
    assertThat(byMonth.warnings()).isEmpty();
    CompiledScenario byYear = compile(monthly("", "total(by_year(" + plan + ", column='price'))"));
    assertThat(constant(byYear, "x")).isEqualTo(12 * 2 + 12 * 3);
    assertThat(byYear.warnings()).singleElement().asString().contains("the next year", "dates");
  }

  @Test
  void aGapInAScheduleIsRefused() throws IOException {
    refused(
        monthly("", "total(by_month(" + file("month,gpus\n1,8\n2,\n3,40\n") + ", column='gpus'))"),
        Code.INVALID_RECORDS,
        "move up",
        "line 3");
  }

  private String file(String text) throws IOException {
    return "'" + Files.writeString(folder.resolve("plan.csv"), text) + "'";
  }

  @Test
  void anEmptyRowInAScheduleIsAGapUnlessTheMonthsAreNumbered() throws IOException {
    refused(
        monthly("", "total(by_month(" + file("gpus\n8\n\n40\n") + "))"),
        Code.INVALID_RECORDS,
        "move up",
        "line 3");
    CompiledScenario spaced =
        compile(monthly("", "total(by_month(" + file("month,gpus\n1,8\n\n2,40\n") + "))"));
    assertThat(constant(spaced, "x")).isEqualTo(8 + 23 * 40);
    assertThat(spaced.warnings()).isEmpty();
    for (String numbered : List.of("1,8\n7,40\n", "0,8\n1,40\n")) {
      assertThat(
              compile(monthly("", "total(by_month(" + file("month,gpus\n" + numbered) + "))"))
                  .warnings())
          .singleElement()
          .asString()
          .contains("the next month");
    }
  }
}
