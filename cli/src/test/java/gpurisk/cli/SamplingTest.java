package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplingTest {
  private static final String RIVALS =
      """
      model: custom
      variables:
        a: uniform(0, 1)
        m: lognormal(mu=0, sigma=0.5)
        z: normal(0, 1)
      correlations:
        - between: [m, z]
          rank: 0.6
      outputs:
        sum: a + m
        last: z
        both_high: m > 1 and z > 0
      options:
        fixed: {a: 0.5}
        more: {variables.b: "normal(0, 1)", outputs.sum: b + m}
      cases:
        steady: {m: 1}
      """;

  @ParameterizedTest
  @ValueSource(strings = {"lhs", "sobol"})
  void evenSamplersAreSharpRepeatableAndKeepCorrelations(String sampler) {
    String command = "run - --trials 65536 --format json --sampler " + sampler;
    Cli.Answer one = Cli.given(RIVALS, command + " --threads 1").succeeded();
    assertThat(one.number("outputs.sum.mean")).isCloseTo(0.5 + Math.exp(0.125), within(3e-4));
    double orthant = 0.25 + Math.asin(2 * Math.sin(Math.PI * 0.1)) / (2 * Math.PI);
    assertThat(one.number("outputs.both_high.mean")).isCloseTo(orthant, within(0.004));
    assertThat(Cli.given(RIVALS, command + " --threads 3").out()).isEqualTo(one.out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "lhs", "sobol"})
  void rivalsShareTheirDraws(String sampler) {
    String command = "run - --trials 5000 --format json --sampler " + sampler;
    var base = Cli.given(RIVALS, command).succeeded().json("outputs.last");
    for (String rival :
        new String[] {
          "--option fixed", "--option more", "--case steady", "--set 'variables.aa=normal(0, 1)'"
        }) {
      assertThat(Cli.given(RIVALS, command + " " + rival).succeeded().json("outputs.last"))
          .isEqualTo(base);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "lhs", "sobol"})
  void precisionStopsWhereAPlainRunWouldGiveTheSame(String sampler) {
    String command = "run - --format json --sampler " + sampler;
    Cli.Answer precise = Cli.given(RIVALS, command + " --precision 0.3% --threads 3").succeeded();
    assertThat(Cli.given(RIVALS, command + " --precision 0.3% --threads 1").out())
        .isEqualTo(precise.out());
    long trials = (long) precise.number("run.trials");
    assertThat(trials).isBetween(100_000L, 600_000L);
    assertThat(Cli.given(RIVALS, command + " --trials " + trials).out()).isEqualTo(precise.out());
    double range = precise.number("outputs.last.p90") - precise.number("outputs.last.p10");
    for (String key : new String[] {"p10", "p50", "p90"}) {
      assertThat(precise.number("outputs.last.error." + key)).isLessThanOrEqualTo(0.003 * range);
    }
  }

  @Test
  void precisionHoldsPaybackToo() {
    Cli.Answer answer =
        Cli.run("run", "h100-cluster", "--precision", "0.5%", "--format", "json").succeeded();
    assertThat(answer.number("payback.error")).isLessThanOrEqualTo(0.005);
  }

  @Test
  void precisionSaysWhenTheLimitStoppedIt() {
    assertThat(Cli.given(RIVALS, "run - --precision 0.05% --trials 20k").succeeded().err())
        .contains("not reached in the 20,000 trials");
    Cli.given(RIVALS, "run - --precision 0.001%").refused("--precision", "0.02%");
    Cli.given(RIVALS, "run - --precision 5").refused("--precision", "0.1%");
  }
}
