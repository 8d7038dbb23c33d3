package gpurisk.cli;

import static gpurisk.cli.Scenarios.custom;
import static gpurisk.cli.Scenarios.run;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What must not change a result: layout, order, the way a file was saved, threads and locale. */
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
    assertThat(run(spelling).succeeded().out()).isEqualTo(run(PLAIN).out());
    assertThat(checked(spelling).replaceAll("\"formula\":.*", ""))
        .isEqualTo(checked(PLAIN).replaceAll("\"formula\":.*", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void theEncodingChangesNothing(String encoding) {
    Answer answer =
        Cli.run(
            PLAIN.getBytes(Charset.forName(encoding)),
            Cli.words("run - --trials 2048 --format json"));
    assertThat(answer.succeeded().out()).isEqualTo(run(PLAIN).out());
  }

  @Test
  void aCopiedFenceIsNamed() {
    run("```yaml\n" + PLAIN + "```\n").refused(":1:1", "delete the lines of ```");
  }

  @Test
  void theHashFollowsTheMeaning() {
    JsonNode edited =
        run(PLAIN.replace("exponential(1)", "exponential(2)")).json("scenario.sha256");
    assertThat(edited).isNotEqualTo(run(PLAIN).json("scenario.sha256"));
    assertThat(edited)
        .isEqualTo(run(PLAIN, "--set c=exponential(2) --seed 2").json("scenario.sha256"));
  }

  @Test
  void anotherInputLeavesTheDrawsAndAnotherSeedDoesNot() {
    JsonNode before = run(PLAIN).json("outputs.x");
    assertThat(run(PLAIN, "--set 'outputs.another=normal(0, 1)'").json("outputs.x"))
        .isEqualTo(before);
    assertThat(run(PLAIN, "--seed 2").json("outputs.x")).isNotEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "lhs", "sobol"})
  void threadsChangeNothing(String sampler) {
    String command = "run h100-cluster --format json --trials 20011 --sampler " + sampler;
    assertThat(Cli.given("", command + " --threads 5").succeeded().out())
        .isEqualTo(Cli.given("", command + " --threads 1").out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void theLocaleChangesNothing(String tag) {
    String command = "run h100-cluster --trials 2048 --set DISCOUNT_RATE=9% --format ";
    List<String> formats = List.of("text", "json", "csv", "markdown");
    List<Answer> before =
        formats.stream().map(f -> Cli.given("", command + f).succeeded()).toList();
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(formats.stream().map(f -> Cli.given("", command + f))).isEqualTo(before);
    } finally {
      Locale.setDefault(usual);
    }
  }

  /** A percentile takes the wider side of its interval, so it covers a little more than 95%. */
  @Test
  void theStatedErrorCoversTheTruth() {
    Map<String, Double> truths =
        Map.of("mean", 1.0, "p10", -Math.log(0.9), "p50", Math.log(2), "p90", Math.log(10));
    Map<String, Integer> covered = new TreeMap<>();
    for (int seed = 1; seed <= 300; seed++) {
      JsonNode outputs =
          run(custom("exponential(1)") + "  rare: x > 3", "--threads 1 --seed " + seed)
              .json("outputs");
      truths.forEach(
          (key, truth) -> covered.merge(key, covers(outputs.get("x"), key, truth), Integer::sum));
      covered.merge("probability", covers(outputs.get("rare"), "mean", Math.exp(-3)), Integer::sum);
    }
    assertThat(covered).allSatisfy((key, count) -> assertThat(count).as(key).isBetween(273, 297));
  }

  private static int covers(JsonNode output, String key, double truth) {
    return Math.abs(output.get(key).asDouble() - truth) <= output.get("error").get(key).asDouble()
        ? 1
        : 0;
  }

  private static String checked(String scenario) {
    return Cli.given(scenario, "check - --trials 2048 --format json").succeeded().out();
  }
}
