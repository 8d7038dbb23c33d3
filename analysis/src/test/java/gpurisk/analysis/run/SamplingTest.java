package gpurisk.analysis.run;

import static gpurisk.analysis.Runs.assertSameFigures;
import static gpurisk.analysis.Runs.bundled;
import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.figure;
import static gpurisk.analysis.Runs.figures;
import static gpurisk.analysis.Runs.inCase;
import static gpurisk.analysis.Runs.refused;
import static gpurisk.analysis.Runs.run;
import static gpurisk.analysis.Runs.sampled;
import static gpurisk.analysis.Runs.set;
import static gpurisk.analysis.Runs.threads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.trials.Sampling;
import gpurisk.problems.Code;
import gpurisk.scenarios.read.Overrides;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
  @EnumSource(names = {"LHS", "SOBOL"})
  void evenSamplersAreSharpRepeatableAndKeepCorrelations(Sampling sampling) {
    Evaluator rivals = sampled(evaluator(RIVALS), sampling).withTrials(65_536);
    FinishedRun one = run(rivals);
    assertThat(figure(one, "outputs.sum.mean")).isCloseTo(0.5 + Math.exp(0.125), within(3e-4));
    double orthant = 0.25 + Math.asin(2 * Math.sin(Math.PI * 0.1)) / (2 * Math.PI);
    assertThat(figure(one, "outputs.both_high.mean")).isCloseTo(orthant, within(0.004));
    assertSameFigures(run(rivals.with(threads(3))).summary(), one.summary());
  }

  @ParameterizedTest
  @EnumSource
  void rivalsShareTheirDraws(Sampling sampling) {
    Evaluator base = sampled(evaluator(RIVALS), sampling).withTrials(5000);
    for (Evaluator rival :
        List.of(
            base.with(Overrides.BASE.withOption("fixed")),
            base.with(Overrides.BASE.withOption("more")),
            inCase(base, "steady"),
            set(base, "variables.aa=normal(0, 1)"))) {
      assertThat(figures(run(rival), "last")).isEqualTo(figures(run(base), "last"));
    }
  }

  @ParameterizedTest
  @EnumSource
  void precisionStopsWhereAPlainRunWouldGiveTheSame(Sampling sampling) {
    Evaluator limit = sampled(evaluator(RIVALS), sampling).withTrials(StoppingRule.MOST_TRIALS);
    StoppingRule rule = new StoppingRule(0.003);
    FinishedRun precise = rule.run(limit.with(threads(3)));
    assertSameFigures(rule.run(limit).summary(), precise.summary());
    long trials = precise.evaluator().settings().trials();
    assertThat(trials)
        .isBetween(
            sampling == Sampling.SOBOL ? 4096L : 100_000L,
            sampling == Sampling.SOBOL ? 50_000L : 600_000L);
    assertSameFigures(run(limit.withTrials(trials)).summary(), precise.summary());
    double range = figure(precise, "outputs.last.p90") - figure(precise, "outputs.last.p10");
    for (String key : new String[] {"p10", "p50", "p90"}) {
      assertThat(figure(precise, "outputs.last.error." + key)).isLessThanOrEqualTo(0.003 * range);
    }
  }

  @Test
  void precisionHoldsPaybackToo() {
    FinishedRun precise =
        new StoppingRule(0.005).run(bundled("h100-cluster").withTrials(StoppingRule.MOST_TRIALS));
    assertThat(figure(precise, "payback.error")).isLessThanOrEqualTo(0.005);
  }

  @Test
  void precisionSaysWhenTheLimitStoppedIt() {
    FinishedRun stopped = new StoppingRule(0.0005).run(evaluator(RIVALS).withTrials(20_000));
    assertThat(stopped.figures().warnings())
        .singleElement()
        .asString()
        .contains("not reached in the 20,000 trials");
    refused(() -> new StoppingRule(0.00001), Code.INVALID_ARGUMENT, "--precision", "0.02%");
    refused(() -> new StoppingRule(5), Code.INVALID_ARGUMENT, "--precision", "0.1%");
  }
}
