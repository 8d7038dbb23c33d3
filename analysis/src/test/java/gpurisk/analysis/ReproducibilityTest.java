package gpurisk.analysis;

import static gpurisk.analysis.Runs.assertSameFigures;
import static gpurisk.analysis.Runs.bundled;
import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.figures;
import static gpurisk.analysis.Runs.run;
import static gpurisk.analysis.Runs.sampled;
import static gpurisk.analysis.Runs.seeded;
import static gpurisk.analysis.Runs.threads;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.analysis.breakeven.BreakevenSearch;
import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.cases.EachCase;
import gpurisk.analysis.check.ScenarioCheck;
import gpurisk.analysis.compare.OptionComparison;
import gpurisk.analysis.sensitivity.SensitivityAnalysis;
import gpurisk.analysis.trials.Sampling;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must not change a result: layout, order, the way a file was saved, and threads. */
class ReproducibilityTest {
  private static final String PLAIN =
      """
      model: custom
      name: Café
      variables:
        a: normal(-1200, 5)
        b: uniform(0, 0.68)
        c: exponential(1)
      outputs:
        x: a * b
        y: {value: c, source: "A quote"}
      correlations:
        - {between: [a, b], rank: 0.3}
        - {between: [b, c], rank: -0.2}
      """;

  static List<String> spellings() {
    return List.of(
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", "  # a comment\n\n"),
        "\ufeff---\n" + PLAIN + "...\n",
        PLAIN.replace(' ', '\u00a0'),
        PLAIN.replace("-1200", "−1200").replace("-0.2", "–0.2"),
        PLAIN.replace("\"A quote\"", "“A quote”"),
        PLAIN
            .replace("model: custom", "Model: CUSTOM")
            .replace("rank", "Rank")
            .replace("outputs", "OUTPUTS"),
        PLAIN.replace("(-1200, 5)", "( -1.2k,5.0 )").replace("0.68", "68%"),
        """
        {"correlations": [{"rank": -0.2, "between": ["b", "c"]}, {"between": ["a", "b"], "rank": 0.3}],
         "outputs": {"y": {"source": "A quote", "value": "c"}, "x": "a*b"},
         "variables": {"c": "exponential(1)", "b": "uniform(0, 0.68)", "a": "normal(-1200, 5)"},
         "name": "Caf\\u00e9", "model": "custom",}
        """);
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void spellingAndOrderChangeNothing(String spelling) {
    assertSameFigures(run(spelling).summary(), run(PLAIN).summary());
    assertSameFigures(ScenarioCheck.of(evaluator(spelling)), ScenarioCheck.of(evaluator(PLAIN)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void theEncodingChangesNothing(String encoding) {
    byte[] file = PLAIN.getBytes(Charset.forName(encoding));
    assertSameFigures(run(evaluator(file)).summary(), run(PLAIN).summary());
  }

  @Test
  void theHashFollowsTheMeaning() {
    assertThat(hash(evaluator(PLAIN.replace("exponential(1)", "exponential(2)"))))
        .isNotEqualTo(hash(evaluator(PLAIN)))
        .isEqualTo(hash(seeded(evaluator(PLAIN, "c=exponential(2)"), 2)));
  }

  @Test
  void anotherInputLeavesTheDrawsAndAnotherSeedDoesNot() {
    assertThat(figures(run(PLAIN), "x"))
        .isEqualTo(figures(run(PLAIN, "outputs.another=normal(0, 1)"), "x"))
        .isNotEqualTo(figures(run(seeded(evaluator(PLAIN), 2)), "x"));
  }

  @ParameterizedTest
  @EnumSource
  void threadsChangeNoRun(Sampling sampling) {
    Evaluator one = sampled(bundled("h100-cluster"), sampling).withTrials(20_011);
    assertSameFigures(run(one.with(threads(5))).summary(), run(one).summary());
  }

  @Test
  @Tag("slow")
  void threadsChangeNoDecision() {
    assertSameOnThreeThreads("h100-cluster", SensitivityAnalysis.USUAL::of);
    assertSameOnThreeThreads("lease-512", OptionComparison.BY_COST::inEveryCase);
    assertSameOnThreeThreads(
        "h100-server", new BreakevenSearch("utilization", BreakevenSearch.GAINS, List.of())::of);
    assertSameOnThreeThreads(
        "h100-server", all -> new CaseRuns(EachCase.of(all, each -> run(each).summary())));
  }

  private static void assertSameOnThreeThreads(
      String name, Function<Evaluator, Findings> question) {
    Evaluator one = bundled(name).withTrials(5000);
    assertSameFigures(question.apply(one.with(threads(3))), question.apply(one));
  }

  private static String hash(Evaluator evaluator) {
    return run(evaluator).summary().scenario().identity().sha256();
  }
}
