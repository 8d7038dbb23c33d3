package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.refused;
import static gpurisk.scenarios.Scenarios.sample;
import static gpurisk.scenarios.Scenarios.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.tally.Summary;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorrelationsTest {
  private static final String INPUTS =
      """
      model: custom
      variables:
        a: uniform(0, 1)
        b: uniform(0, 1)
        c: uniform(0, 1)
      outputs:
        spearman: 12 * (a - 0.5) * (b - 0.5)
        second: b
      """;

  @ParameterizedTest
  @ValueSource(doubles = {-1, -0.6, 0, 0.3, 0.9, 1})
  void theRankIsSpearmans(double rank) {
    String scenario = INPUTS + "correlations: [{between: [a, b], rank: " + rank + "}]";
    assertThat(Summary.of(sample(compile(scenario), "spearman", 200_000)).mean())
        .isCloseTo(rank, within(0.008));
  }

  @Test
  void theNearestPossibleSetPastesAndCompiles() {
    String refusal =
        refused(INPUTS + allPairs(-0.9), Code.INVALID_CORRELATION, "nearest possible").getMessage();
    CompiledScenario pasted =
        compile(INPUTS + refusal.substring(refusal.lastIndexOf("correlations:")));
    assertThat(pasted.warnings()).isEmpty();
    assertThat(pasted.correlations().getFirst().asked().getFirst().rank())
        .isBetween(-0.483, -0.475);
    assertThat(summary(pasted, "spearman").mean()).isNegative();
  }

  @Test
  void ranksJustBeyondTheCopulaAreRepairedWithAWarning() {
    CompiledScenario repaired = compile(INPUTS + allPairs(-0.495));
    assertThat(repaired.warnings())
        .extracting(Diagnostic::code)
        .containsExactly(Code.CORRELATION_ADJUSTED);
    assertThat(repaired.warnings().getFirst().message()).contains("a with b: -0.483");
    assertThat(summary(repaired, "spearman").mean()).isNegative();
  }

  @Test
  void aConstantDropsItsPairsAndLeavesItsPartnersDraws() {
    assertThat(sample(compile(INPUTS + allPairs(0.5), "a=0.7"), "second"))
        .isEqualTo(sample(compile(INPUTS + allPairs(0.5)), "second"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 - uniform(0, 1)",
        "-base",
        "1 / base",
        "mixture([0, 1])",
        "sum_of(2, uniform(0, 1))"
      })
  void aFormulaThatMightFlipTheSignIsRefused(String formula) {
    refused(
        () -> compile(INPUTS + allPairs(0.5), "a=" + formula),
        Code.INVALID_CORRELATION,
        "Move the distribution into a variable");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {between: [a, b], rank: 1.1}                 | INVALID_CORRELATION | from -1 to 1
          {between: [a, a], rank: 1}                   | INVALID_CORRELATION | two different inputs
          {between: [a, aa], rank: 1}                  | UNKNOWN_NAME        | did you mean a?
          {between: [a], rank: 1}                      | INVALID_VALUE       | between: [a, b]
          {between: [a, b], rank: 1}, {between: [b, a], rank: 0} | INVALID_CORRELATION | listed twice
          """)
  void aBadPairIsRefused(String pairs, Code code, String remedy) {
    refused(INPUTS + "correlations: [" + pairs + "]", code, ":9:", remedy);
  }

  private static String allPairs(double rank) {
    return Stream.of("a, b", "a, c", "b, c")
        .map(pair -> "  - {between: [" + pair + "], rank: " + rank + "}\n")
        .collect(Collectors.joining("", "correlations:\n", ""));
  }
}
