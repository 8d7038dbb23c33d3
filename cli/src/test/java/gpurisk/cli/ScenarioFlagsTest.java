package gpurisk.cli;

import static gpurisk.cli.Scenarios.CLUSTER;
import static gpurisk.cli.Scenarios.custom;
import static gpurisk.cli.Scenarios.run;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import gpurisk.scenarios.ScenarioSchema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** The flags that choose a scenario's variant and its trials, and how messages are shown. */
class ScenarioFlagsTest {
  @Test
  void overridesApplyAsOptionCaseSetWhateverTheirOrder() {
    String scenario =
        custom("1")
            + "options: {more: {outputs.x: base + 2}}\ncases: {twice: {outputs.x: base * 2}}";
    String flags = "--set outputs.x=base+1 --case twice --set outputs.x=base*10 --option more";
    assertThat(run(scenario, flags).succeeded().number("outputs.x.p50")).isEqualTo(70);
  }

  @Test
  void aWarningIsOneLineAndIsInTheResultToo() {
    Answer answer = run(CLUSTER, "--set capex.server.cost=200k-300k").succeeded();
    assertThat(answer.err())
        .startsWith("warning: ")
        .contains("write uniform(low, high)")
        .hasLineCount(1);
    assertThat(answer.json("warnings.0.message").asString()).contains("write uniform(low, high)");
  }

  @Test
  void eachMistakeIsOneLine() {
    assertThat(Cli.given(custom("aa + bb"), "check -").refused(":3:6: outputs.x: ", "'bb'").err())
        .hasLineCount(2);
  }

  @Test
  void precisionPrintsWhatAPlainRunOfAsManyTrialsDoes() {
    String scenario = custom("normal(0, 1)");
    Answer precise = Cli.given(scenario, "run - --format json --precision 0.5%").succeeded();
    long trials = (long) precise.number("run.trials");
    assertThat(Cli.given(scenario, "run - --format json --trials " + trials)).isEqualTo(precise);
    assertThat(Cli.given(scenario, "run - --precision 0.05% --trials 20k").succeeded().err())
        .contains("not reached in the 20,000 trials");
  }

  @ParameterizedTest
  @CsvSource({
    "run - --precision 5, --precision",
    "run - --trials 1.1e12, 10^12",
    "sweep - --vary outputs.x=1..2, two numbers and a count"
  })
  void aBadValueIsRefused(String command, String phrase) {
    Cli.given(custom("1"), command).refused(phrase);
  }

  @Test
  void schemaPrintsTheScenariosSchema() {
    assertThat(Cli.run("schema").succeeded().json())
        .isEqualTo(
            new JsonMapper()
                .readTree(new JsonMapper().writeValueAsString(ScenarioSchema.describe())));
  }
}
