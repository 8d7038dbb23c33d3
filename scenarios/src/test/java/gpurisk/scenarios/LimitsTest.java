package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.constant;
import static gpurisk.scenarios.Scenarios.custom;
import static gpurisk.scenarios.Scenarios.refused;
import static gpurisk.scenarios.Scenarios.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.problems.Code;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is very deep or very large compiles, or is refused. It never overflows the stack. */
class LimitsTest {
  private static final String VARIABLES = custom("v0") + "variables:\n";

  @Test
  void nestingStopsAtItsLimit() {
    assertThat(constant(compile(custom("(".repeat(64) + "1" + ")".repeat(64))), "x")).isEqualTo(1);
    assertPastLimit(custom("(".repeat(65) + "1" + ")".repeat(65)), "limit of 64");
    assertPastLimit(custom("[".repeat(1000) + "]".repeat(1000)), "limit of 64");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-|''",
        "+|''",
        "2^|''",
        "'not '|''",
        "(|)",
        "abs(|)",
        "if(1, 2, |)",
        "choice([|])",
        "normal(sd=1, mean=|)"
      })
  void everyKindOfNestingCounts(String opening, String closing) {
    assertPastLimit(custom(opening.repeat(50_000) + "1" + closing.repeat(50_000)), "limit of 64");
  }

  @ParameterizedTest
  @CsvSource({"+ 1, 20001", "* 1, 1", "and 1, 1", "or 0, 1"})
  void aLongFormulaIsNotNesting(String term, double value) {
    assertThat(constant(compile(custom("1" + (" " + term).repeat(20_000))), "x")).isEqualTo(value);
  }

  @Test
  void aLongChainOfNamesIsNotNesting() {
    assertThat(constant(compile(chain(5000, "@ + 1", "0")), "x")).isEqualTo(5000);
  }

  /** Nothing folds here, so the graph is as deep as the chain. */
  @Test
  @Tag("slow")
  void theLongestChainCarriesADrawFromItsEnd() {
    CompiledScenario compiled =
        compile(chain(9990, "abs(@) + 1", "uniform(0, 1)"), "outputs.added=v0 - v9990");
    assertThat(sample(compiled, "added", 2))
        .containsExactly(new double[] {9990, 9990}, within(1e-8));
  }

  @Test
  @Tag("slow")
  void eachNameInAChainMayBeNestedDeeply() {
    String link = "abs(".repeat(60) + "@ + 1" + ")".repeat(60);
    assertThat(constant(compile(chain(5000, link, "0")), "x")).isEqualTo(5000);
  }

  @Test
  void aMistakeAtTheEndOfALongChainIsNamed() {
    refused(chain(5000, "@ + 1", "zz"), Code.UNKNOWN_NAME, "v5000", "'zz'");
    refused(chain(5000, "@ + 1", "v0"), Code.CIRCULAR_REFERENCE, "v5000 -> v0");
  }

  @Test
  void aLongChainOfOverridesBuildsOnItsBase() {
    String[] changes = Collections.nCopies(3000, "outputs.x=base + 1").toArray(String[]::new);
    assertThat(constant(compile(custom("0"), changes), "x")).isEqualTo(3000);
  }

  @Test
  @Tag("slow")
  void sizesStopAtTheirLimits() {
    String head = custom("1") + "variables:\n";
    assertPastLimit(head + "#".repeat(5 << 20), "5 MB");
    assertPastLimit(head + lines(10_000, i -> "  v" + i + ": 1"), "10,000");
    assertPastLimit(head + lines(2001, i -> "  v" + i + ": uniform(0, 1)"), "2,000");
    assertPastLimit(
        head
            + lines(201, i -> "  v" + i + ": uniform(0, 1)")
            + "correlations:\n"
            + lines(200, i -> "  - {between: [v200, v" + i + "], rank: 0.01}"),
        "the limit is 200");
    assertPastLimit(custom("uniform(0, 1) + ".repeat(10_001) + "1"), "10,001 distributions");
    assertPastLimit(head + lines(600, i -> "  v" + i + ": w" + i), "stopped looking after 500");
  }

  private static void assertPastLimit(String scenario, String limit) {
    refused(scenario, Code.LIMIT_EXCEEDED, limit);
  }

  /** Returns a scenario whose every variable names the next one, where its formula has @. */
  private static String chain(int length, String link, String last) {
    return VARIABLES
        + lines(length, i -> "  v" + i + ": " + link.replace("@", "v" + (i + 1)))
        + "  v"
        + length
        + ": "
        + last;
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }
}
