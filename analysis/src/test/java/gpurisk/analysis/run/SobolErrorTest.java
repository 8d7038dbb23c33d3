package gpurisk.analysis.run;

import static gpurisk.analysis.Runs.bundled;
import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.figure;
import static gpurisk.analysis.Runs.run;
import static gpurisk.analysis.Runs.sampled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.trials.Sampling;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Aimed points against closed forms, and their stated errors against the spread over seeds. */
class SobolErrorTest {
  private static final int SEEDS = 100;
  private static final int TRIALS = 4096;
  private static final double Z90 = new NormalDistribution().inverseCumulativeProbability(0.9);

  /** A figure's spread over seeds, beside its mean stated error. */
  private record Spread(SummaryStatistics values, SummaryStatistics errors) {
    static Spread of(Evaluator base, Sampling sampling, String path, String errorPath) {
      Spread spread = new Spread(new SummaryStatistics(), new SummaryStatistics());
      for (int seed = 0; seed < SEEDS; seed++) {
        FinishedRun one =
            run(
                base.with(
                    base.settings().withSeed(seed).withSampling(sampling).withTrials(TRIALS)));
        spread.values.addValue(figure(one, path));
        spread.errors.addValue(figure(one, errorPath));
      }
      return spread;
    }

    void isCentredOn(double truth) {
      assertThat(values.getMean()).isCloseTo(truth, within(0.4 * values.getStandardDeviation()));
    }

    void isStatedFairly() {
      assertThat(errors.getMean() / (1.96 * values.getStandardDeviation())).isBetween(0.9, 1.6);
    }

    /** Returns how many times as many random trials would give a share so small a spread. */
    double gain(double share) {
      return share * (1 - share) / TRIALS / values.getVariance();
    }
  }

  private static Spread share(String variables, String formula, String test) {
    Evaluator base =
        evaluator(
            "{model: custom, horizon_months: 24, variables: {%s}, outputs: {a: '%s', b: 'a %s'}}"
                .formatted(variables, formula, test));
    return Spread.of(base, Sampling.SOBOL, "outputs.b.mean", "outputs.b.error.mean");
  }

  private static String terms(int count, String pattern, String joint) {
    return IntStream.range(0, count)
        .mapToObj(i -> pattern.replace("#", "" + i))
        .collect(Collectors.joining(joint));
  }

  @Test
  void anEdgeAcrossManyInputsIsAimedAt() {
    Spread spread =
        share(terms(16, "x#: 'normal(0, 1)'", ", "), terms(16, "x#", " + "), "> " + 4 * Z90);
    spread.isCentredOn(0.1);
    spread.isStatedFairly();
    assertThat(spread.gain(0.1)).isGreaterThan(30);
  }

  @Test
  void soIsOneAcrossMonthlyShocks() {
    Spread spread =
        share(
            "x: 'normal(0, 5)', shock: 'each_month(normal(0, 1))'",
            "x + total(shock)",
            "> " + 7 * Z90);
    spread.isCentredOn(0.1);
    spread.isStatedFairly();
    assertThat(spread.gain(0.1)).isGreaterThan(30);
  }

  /** At least 8 heads in 10 tosses come 56 times in 1,024. */
  @Test
  void discreteInputsAreNoWorseThanAtRandom() {
    Spread spread = share(terms(10, "x#: 'bernoulli(0.5)'", ", "), terms(10, "x#", " + "), "> 7.5");
    spread.isCentredOn(56 / 1024.0);
    assertThat(spread.gain(56 / 1024.0)).isGreaterThan(1);
  }

  /** No straight line fits a product of centred inputs, which is positive half the time. */
  @Test
  void withNothingToAimAtItIsNoWorseThanAtRandom() {
    Spread spread =
        share(
            terms(8, "x#: 'normal(0, 1)', y#: 'normal(0, 1)'", ", "),
            terms(8, "x# * y#", " + "),
            "> 0");
    spread.isCentredOn(0.5);
    spread.isStatedFairly();
    assertThat(spread.gain(0.5)).isGreaterThan(0.8);
  }

  /** There are more than are rotated, and more than have a coordinate. */
  @Test
  void aCrowdOfInputsStaysUnbiased() {
    Evaluator crowd =
        evaluator(
            "{model: custom, variables: {%s}, outputs: {a: '%s'}}"
                .formatted(terms(1200, "x#: 'normal(0, 1)'", ", "), terms(1200, "x#", " + ")));
    FinishedRun one = run(sampled(crowd, Sampling.SOBOL).withTrials(32_768));
    assertThat(figure(one, "outputs.a.p90") / Math.sqrt(1200)).isCloseTo(Z90, within(0.03));
    assertThat(figure(one, "outputs.a.sd") / Math.sqrt(1200)).isCloseTo(1, within(0.012));
  }

  @ParameterizedTest
  @CsvSource({
    "h100-cluster, payback.probability, payback.error, 10",
    "h100-cluster, outputs.tco.p90, outputs.tco.error.p90, 3",
    "train-70b, outputs.total_cost.mean, outputs.total_cost.error.mean, 2"
  })
  void aModelAgreesWithRandomTrials(String name, String path, String errorPath, double gain) {
    Spread sobol = Spread.of(bundled(name), Sampling.SOBOL, path, errorPath);
    FinishedRun random = run(bundled(name).withTrials(SEEDS * TRIALS));
    double error = figure(random, errorPath);
    assertThat(sobol.values.getMean()).isCloseTo(figure(random, path), within(2 * error));
    sobol.isStatedFairly();
    assertThat(SEEDS * Math.pow(error / 1.96, 2) / sobol.values.getVariance()).isGreaterThan(gain);
  }

  /** Stopping at the first small error could favour the runs that understate theirs. */
  @Test
  void precisionIsMetWhereItStops() {
    Evaluator base =
        evaluator("{model: custom, outputs: {a: 'ln(lognormal(mu=0, sigma=3)) + normal(0, 4)'}}");
    int met = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      FinishedRun one =
          new StoppingRule(0.002)
              .run(
                  base.with(
                      base.settings()
                          .withSeed(seed)
                          .withSampling(Sampling.SOBOL)
                          .withTrials(StoppingRule.MOST_TRIALS)));
      met += Math.abs(figure(one, "outputs.a.p90") - 5 * Z90) <= 0.002 * 10 * Z90 ? 1 : 0;
      assertThat(one.evaluator().settings().trials()).isLessThan(50_000);
    }
    assertThat(met).isGreaterThanOrEqualTo(93);
  }
}
