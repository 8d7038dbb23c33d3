package gpurisk.cli;

import static gpurisk.cli.Scenarios.CLUSTER;
import static gpurisk.cli.Scenarios.custom;
import static gpurisk.cli.Scenarios.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that extend others, options, cases and --set. */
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
      quoteCharacter = '`',
      textBlock =
          """
          --option same                                                   | 286000
          --option racked                                                 | 296000
          --set capex.server.cost=base+1 --case double --option dear      | 672001
          --option unstaffed --case double                                | 500000
          --set opex.staff.per_month=base*2 --set opex.staff.per_month=base+1 | 322036
          --set opex.staff.per_month=null --set opex.staff.per_year=1k    | 253000
          --set residual.amount=base+6k                                   | 280000
          --set 'opex.staff={per_month: 0}'                               | 250000
          --set extra=5 --set capex.server.cost=base+extra                | 286005
          """)
  void applyInTheOrderOptionCaseSet(String flags, double tco) {
    assertThat(run(VARIANTS, flags).succeeded().number("outputs.tco.p50")).isEqualTo(tco);
  }

  @Test
  void anOverrideKeepsItsDraw() {
    double mean = run(custom("uniform(0, 1)")).number("outputs.x.mean");
    for (String formula : List.of("uniform(0, 2)", "base * 2")) {
      assertThat(
              run(custom("uniform(0, 1)"), "--set 'outputs.x=" + formula + "'")
                  .number("outputs.x.mean"))
          .isCloseTo(2 * mean, within(1e-12));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"42", "base * 42"})
  void whatReplacesATestIsNotAProbability(String formula) {
    assertThat(
            run(custom("1 > 0"), "--set 'outputs.x=" + formula + "'")
                .number("outputs.x.error.mean"))
        .isZero();
  }

  @Test
  void anUnknownVariantListsTheKnown() {
    run(VARIANTS, "--case duble").refused("did you mean double?");
    run(VARIANTS, "--option zzz").refused("dear, racked, same, unstaffed");
  }

  @Test
  void extendsMergesMapsAndReplacesFieldsWhole() throws IOException {
    write(
        "base/parent.yaml",
        VARIANTS + "residual:\n  amount: {value: 1k, source: A guess}\n  floor: 9k\n");
    String child =
        write(
            "child.yaml",
"""
extends: base/parent.yaml
residual: {amount: 2k, floor: null}
opex: {rent: {per_year: 1k}}
""");
    assertThat(json("run", child).number("outputs.tco.p50")).isEqualTo(287_000);
    assertThat(
            json("check", child)
                .json("check.inputs")
                .get("residual.amount")
                .get("source")
                .asString())
        .isEmpty();
    assertThat(
            Cli.run("run", child, "--trials", "2", "--case", "double", "--format", "json")
                .number("outputs.tco.p50"))
        .isEqualTo(573_000);
  }

  @Test
  void aMistakeIsPlacedInItsOwnFile() throws IOException {
    write("parent.yaml", custom("zz"));
    json("run", write("child.yaml", "extends: parent.yaml")).refused("parent.yaml:3:6");
    json("run", write("orphan.yaml", "extends: gone.yaml"))
        .refused("orphan.yaml:1:10", "gone.yaml");
    json("run", write("loop.yaml", "extends: ./loop.yaml")).refused("cycle");
  }

  @Test
  void extendsStopsAtItsLimit() throws IOException {
    write("0.yaml", custom("1"));
    for (int i = 1; i <= 65; i++) {
      write(i + ".yaml", "extends: " + (i - 1) + ".yaml");
    }
    json("run", folder.resolve("64.yaml").toString()).succeeded();
    json("run", folder.resolve("65.yaml").toString()).refused("limit of 64");
  }

  @Test
  void aDataFileIsFoundFromTheFileThatNamesItAndCountsInTheHash() throws IOException {
    write("base/use.csv", "month,use\nJan,10%\nFeb,30%\nMar,80%\n");
    write("base/parent.yaml", custom("empirical(\"use.csv\", column=\"use\")"));
    String child = write("child.yaml", "extends: base/parent.yaml");
    Answer before = json("run", child).succeeded();
    assertThat(Stream.of("p10", "p50", "p90").map(p -> before.number("outputs.x." + p)))
        .containsExactly(0.1, 0.3, 0.8);

    write("base/use.csv", "month,use\nJan,10%\nFeb,30%\nMar,90%\n");
    assertThat(json("run", child).json("scenario.sha256"))
        .isNotEqualTo(before.json("scenario.sha256"));

    write("base/use.csv", "month,load\nJan,10%\nFeb,30%\n");
    json("run", child).refused("parent.yaml:3:", "load");
  }

  private String write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private static Answer json(String command, String file) {
    return Cli.run(command, file, "--trials", "2048", "--format", "json");
  }
}
