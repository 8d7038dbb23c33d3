package gpurisk.cli;

import static gpurisk.cli.Scenarios.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.cli.Cli.Answer;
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
    assertThat(
            Cli.given(scenario, "run - --trials 200k --format json")
                .number("outputs.spearman.mean"))
        .isCloseTo(rank, within(0.008));
    assertThat(Cli.given(scenario, "check - --format json").number("check.correlations.0.achieved"))
        .isCloseTo(rank, within(0.03));
  }

  @Test
  void theNearestPossibleSetPastesAndRuns() {
    String refusal = run(INPUTS + allPairs(-0.9)).refused("nearest possible").err();
    Answer pasted =
        Cli.given(
            INPUTS + refusal.substring(refusal.lastIndexOf("correlations:")),
            "check - --format json");
    assertThat(pasted.succeeded().err()).isEmpty();
    assertThat(pasted.number("check.correlations.0.rank")).isBetween(-0.483, -0.475);
  }

  @Test
  void ranksJustBeyondTheCopulaAreRepairedWithAWarning() {
    assertThat(run(INPUTS + allPairs(-0.495)).succeeded().err())
        .contains("warning: ", "a with b: -0.483");
  }

  @Test
  void aConstantDropsItsPairsAndLeavesItsPartnersDraws() {
    assertThat(run(INPUTS + allPairs(0.5), "--set a=0.7").succeeded().json("outputs.second"))
        .isEqualTo(run(INPUTS + allPairs(0.5)).json("outputs.second"));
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
    run(INPUTS + allPairs(0.5), "--set 'a=" + formula + "'")
        .refused("Move the distribution into a variable");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {between: [a, b], rank: 1.1}                            | from -1 to 1
          {between: [a, a], rank: 1}                              | two different inputs
          {between: [a, aa], rank: 1}                             | did you mean a?
          {between: [a], rank: 1}                                 | between: [a, b]
          {between: [a, b], rank: 1}, {between: [b, a], rank: 0}  | listed twice
          """)
  void aBadPairIsRefused(String pairs, String remedy) {
    run(INPUTS + "correlations: [" + pairs + "]").refused(":9:", remedy);
  }

  private static String allPairs(double rank) {
    return Stream.of("a, b", "a, c", "b, c")
        .map(pair -> "  - {between: [" + pair + "], rank: " + rank + "}\n")
        .collect(Collectors.joining("", "correlations:\n", ""));
  }
}
