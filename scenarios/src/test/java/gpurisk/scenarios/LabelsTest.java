package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.constant;
import static gpurisk.scenarios.Scenarios.load;
import static gpurisk.scenarios.Scenarios.refused;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.models.declare.Unit;
import gpurisk.problems.Code;
import gpurisk.scenarios.compile.Labels;
import gpurisk.scenarios.compile.PaperHead;
import gpurisk.scenarios.compile.ScenarioIdentity;
import gpurisk.scenarios.read.Overrides;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
  private static final String PLAIN =
      """
      model: cluster
      horizon_months: 12
      discount_rate: 5%
      variables:
        rent: 3
        h100_price: 2
      cluster: {gpus: 8}
      capex: {gpu_servers: {unit_price: 30k}}
      demand: {utilization: 50%}
      alternative: {price_per_gpu_hour: rent}
      outputs: {twice: 2 * rent}
      options: {own_the_peaks: {}, other: {outputs.extra: 1}}
      cases: {dear: {rent: 4}}
      """;

  private static final String LABELLED =
      PLAIN.replace("rent: 3", "rent: {value: 3, label: price of the API, unit: money}")
          + """
          report:
            author: Finance
            date: 2026-03-01
            request: Approve it.
            headline: [twice, outputs.tco, extra]
            alternative: the API
            labels: {dear: vLLM gets dearer}
          """;

  @ParameterizedTest
  @CsvSource({
    "capex.gpu_servers.unit_price, GPU servers: unit price",
    "capex.gpu_servers, GPU servers",
    "alternative.price_per_gpu_hour, Alternative: price per GPU-hour",
    "h100_price, H100 price",
    "horizon_months, Horizon months",
    "outputs.twice, Twice",
    "outputs.tco, Total cost of ownership"
  })
  void aPathIsPutIntoWords(String path, String words) {
    assertThat(identity(PLAIN).labels().of(path)).isEqualTo(words);
  }

  @Test
  void theAuthorsWordsAreUsedAndChangeNoHash() {
    ScenarioIdentity labelled = identity(LABELLED);
    assertThat(labelled.sha256())
        .isEqualTo(identity(PLAIN).sha256())
        .isEqualTo(identity(PLAIN, "report.author=Ops").sha256());
    assertThat(labelled.labels().of("rent")).isEqualTo("Price of the API");
    assertThat(labelled.labels().inSentence("rent")).isEqualTo("price of the API");
    assertThat(labelled.labels().variant("dear")).isEqualTo("vLLM gets dearer");
    assertThat(labelled.labels().variant("own_the_peaks")).isEqualTo("Own the peaks");
    assertThat(labelled.labels().of("outputs.npv")).isEqualTo("Gain over the API (NPV)");
    assertThat(labelled.head())
        .isEqualTo(
            new PaperHead(
                "Finance", "2026-03-01", "Approve it.", List.of("twice", "tco", "extra")));
    assertThat(compile(LABELLED).output("twice").orElseThrow().spec().unit()).isEqualTo(Unit.MONEY);
  }

  @Test
  void aNewValueKeepsItsLabelAndATestStaysATest() {
    assertThat(identity(LABELLED, "rent=5").labels().of("rent")).isEqualTo("Price of the API");
    assertThat(
            compile(PLAIN, "outputs.t={value: rent > 1, unit: percent}")
                .output("t")
                .orElseThrow()
                .spec()
                .unit())
        .isEqualTo(Unit.TRUTH);
  }

  @Test
  void twoInputsNeverReadAlike() {
    Labels labels = identity(PLAIN, "rent={value: 3, label: H100 price}").labels();
    assertThat(List.of(labels.of("rent"), labels.of("h100_price")))
        .containsExactly("H100 price (rent)", "H100 price (h100_price)");
  }

  @Test
  void aVariableCalledReportKeepsItsMeaning() {
    String yaml =
        """
        model: custom
        variables: {report: 1}
        outputs: {x: report}
        cases: {high: {report: 2}}
        report: {author: Finance}
        """;
    assertThat(constant(compile(yaml, "report=7"), "x")).isEqualTo(7);
    assertThat(constant(load(yaml).compile(Overrides.BASE.withCase("high")), "x")).isEqualTo(2);
    assertThat(identity(yaml, "report.author=Ops").head().author()).isEqualTo("Ops");
  }

  @Test
  void anUnknownNameInTheReportIsRefusedWithItsPlaceAndAFix() {
    refused(
        PLAIN + "report: {headline: [twise]}",
        Code.UNKNOWN_NAME,
        ":14:",
        "report.headline",
        "did you mean twice");
    refused(PLAIN + "report: {headline: rent}", Code.UNKNOWN_NAME, "make it an output");
    refused(
        PLAIN + "report: {labels: {deer: X}}",
        Code.UNKNOWN_NAME,
        ":14:",
        "report.labels.deer",
        "did you mean dear");
    refused(PLAIN + "report: {labels: {h100_price: X}}", Code.UNKNOWN_NAME, "beside its value");
    refused(PLAIN + "report: {auther: X}", Code.UNKNOWN_KEY, ":14:", "did you mean author");
    refused(PLAIN + "report: Approve it", Code.INVALID_VALUE, "keys such as author");
  }

  @Test
  void anExtendingFileMayRemoveWhatTheReportNames() {
    assertThat(
            compile("extends: h100-cluster\noutputs: {within_33M: null}\ncases: null\n").warnings())
        .isEmpty();
  }

  private static ScenarioIdentity identity(String yaml, String... changes) {
    return compile(yaml, changes).identity().get();
  }
}
