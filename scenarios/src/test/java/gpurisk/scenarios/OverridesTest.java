package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.CLUSTER;
import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.constant;
import static gpurisk.scenarios.Scenarios.custom;
import static gpurisk.scenarios.Scenarios.load;
import static gpurisk.scenarios.Scenarios.refused;
import static gpurisk.scenarios.Scenarios.sample;
import static gpurisk.scenarios.Scenarios.set;
import static gpurisk.scenarios.Scenarios.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.problems.Code;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that extend others, options, cases and overrides. */
class OverridesTest {
  private static final String VARIANTS =
      CLUSTER
          + """
          opex:
            staff: {per_month: 1k}
          options:
            same: {}
            dear: {capex.server.cost: base + 50k}
            unstaffed: {opex.staff: null}
            racked:
              capex.rack: {cost: 10k, category: facility}
          cases:
            double:
              capex.server.cost: base * 2
              opex.staff.per_month: base * 2
          """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          same      |        |                                                         | 286000
          racked    |        |                                                         | 296000
          dear      | double | capex.server.cost=base+1                                | 672001
          unstaffed | double |                                                         | 500000
                    |        | opex.staff.per_month=base*2;opex.staff.per_month=base+1 | 322036
                    |        | opex.staff.per_month=null;opex.staff.per_year=1k        | 253000
                    |        | residual.amount=base+6k                                 | 280000
                    |        | opex.staff={per_month: 0}                               | 250000
                    |        | extra=5;capex.server.cost=base+extra                    | 286005
          """)
  void applyInTheOrderOptionCaseSet(String option, String caseName, String changes, double tco) {
    Overrides set = changes == null ? Overrides.BASE : set(changes.split(";"));
    CompiledScenario compiled = load(VARIANTS).compile(set.withCase(caseName).withOption(option));
    assertThat(constant(compiled, "tco")).isEqualTo(tco);
  }

  @Test
  void anOverrideKeepsItsDraw() {
    String scenario = custom("uniform(0, 1)");
    double[] doubled = Arrays.stream(sample(compile(scenario), "x")).map(x -> 2 * x).toArray();
    for (String formula : List.of("uniform(0, 2)", "base * 2")) {
      assertThat(sample(compile(scenario, "outputs.x=" + formula), "x"))
          .containsExactly(doubled, within(1e-12));
    }
  }

  @Test
  void anUnknownVariantListsTheKnown() {
    LoadedScenario scenario = load(VARIANTS);
    refused(
        () -> scenario.compile(Overrides.BASE.withCase("duble")),
        Code.UNKNOWN_NAME,
        "did you mean double?");
    refused(
        () -> scenario.compile(Overrides.BASE.withOption("zzz")),
        Code.UNKNOWN_NAME,
        "dear, racked, same, unstaffed");
  }

  @Test
  void extendsMergesMapsAndReplacesFieldsWhole() throws IOException {
    write(
        "base/parent.yaml",
        VARIANTS + "residual:\n  amount: {value: 1k, source: A guess}\n  floor: 9k\n");
    write(
        "child.yaml",
        """
        extends: base/parent.yaml
        residual: {amount: 2k, floor: null}
        opex: {rent: {per_year: 1k}}
        """);
    CompiledScenario child = compiled("child.yaml");
    assertThat(constant(child, "tco")).isEqualTo(287_000);
    assertThat(child.assumption("residual.amount").orElseThrow().evidence().source()).isEmpty();
    assertThat(constant(open("child.yaml").compile(Overrides.BASE.withCase("double")), "tco"))
        .isEqualTo(573_000);
  }

  @Test
  void aMistakeIsPlacedInItsOwnFile() throws IOException {
    write("parent.yaml", custom("zz"));
    write("child.yaml", "extends: parent.yaml");
    refused(() -> compiled("child.yaml"), Code.UNKNOWN_NAME, "parent.yaml:3:6");
    write("orphan.yaml", "extends: gone.yaml");
    refused(() -> compiled("orphan.yaml"), Code.UNREADABLE_FILE, "orphan.yaml:1:10", "gone.yaml");
    write("loop.yaml", "extends: ./loop.yaml");
    refused(() -> compiled("loop.yaml"), Code.CIRCULAR_REFERENCE, "cycle");
  }

  @Test
  void extendsStopsAtItsLimit() throws IOException {
    write("0.yaml", custom("1"));
    for (int i = 1; i <= 65; i++) {
      write(i + ".yaml", "extends: " + (i - 1) + ".yaml");
    }
    assertThat(constant(compiled("64.yaml"), "x")).isEqualTo(1);
    refused(() -> compiled("65.yaml"), Code.LIMIT_EXCEEDED, "limit of 64");
  }

  @Test
  void aDataFileIsFoundFromTheFileThatNamesItAndCountsInTheHash() throws IOException {
    write("base/use.csv", "month,use\nJan,10%\nFeb,30%\nMar,80%\n");
    write("base/parent.yaml", custom("empirical(\"use.csv\", column=\"use\")"));
    write("child.yaml", "extends: base/parent.yaml");
    CompiledScenario before = compiled("child.yaml");
    assertThat(Stream.of(10.0, 50.0, 90.0).map(summary(before, "x")::percentile))
        .containsExactly(0.1, 0.3, 0.8);

    write("base/use.csv", "month,use\nJan,10%\nFeb,30%\nMar,90%\n");
    assertThat(compiled("child.yaml").identity().get().sha256())
        .isNotEqualTo(before.identity().get().sha256());

    write("base/use.csv", "month,load\nJan,10%\nFeb,30%\n");
    refused(() -> compiled("child.yaml"), Code.INVALID_RECORDS, "parent.yaml:3:", "load");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private LoadedScenario open(String name) {
    return new LoadedScenario(
        ScenarioText.open(folder.resolve(name).toString(), InputStream.nullInputStream()));
  }

  private CompiledScenario compiled(String name) {
    return open(name).compile(Overrides.BASE);
  }
}
