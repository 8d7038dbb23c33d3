package gpurisk.distributions;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tails whose probability underflows, and arguments far from the usual. */
class ExtremesTest {
  private static double mean(Distribution distribution) {
    double[] values = IntStream.rangeClosed(-80, 80).mapToDouble(i -> 0.1 * i).toArray();
    distribution.tabulate().fromScores(values, values, values.length);
    return IntStream.rangeClosed(-80, 80)
        .mapToDouble(i -> 0.1 * Math.exp(StandardNormal.logDensity(0.1 * i)) * values[i + 80])
        .sum();
  }

  private static Distribution from(Distribution base, double min) {
    return Truncated.of(base, min, POSITIVE_INFINITY);
  }

  private static Distribution upTo(Distribution base, double max) {
    return Truncated.of(base, NEGATIVE_INFINITY, max);
  }

  @Test
  void farNormalTailsHaveTheMeanOfMillsRatio() {
    for (double bound : new double[] {38, 120, 5000}) {
      double expected = bound + 1 / (bound + 2 / (bound + 3 / (bound + 4 / bound)));
      assertThat(mean(from(Normal.of(0, 1), bound))).isCloseTo(expected, within(1e-9));
      assertThat(mean(upTo(Normal.of(0, 1), -bound))).isCloseTo(-expected, within(1e-9));
    }
  }

  @Test
  void farContinuousTailsMatchClosedForms() {
    assertThat(mean(from(Exponential.of(2), 5000))).isCloseTo(5002, within(1e-7));
    // The survival of gamma(2) is (1 + x) e^-x.
    assertThat(mean(from(Gamma.of(2, 1), 900))).isCloseTo(901 + 1.0 / 901, within(1e-7));
    // The density x^(a - 1), which gamma and Weibull near 0 share, has the mean a / (a + 1).
    assertThat(mean(upTo(Beta.of(2000, 1, 0, 1), 0.5))).isCloseTo(1000.0 / 2001, within(1e-10));
    assertThat(mean(from(Beta.of(1, 2000, 0, 1), 0.5))).isCloseTo(1001.0 / 2001, within(1e-10));
    assertThat(mean(upTo(Gamma.of(50, 1e20), 1))).isCloseTo(50.0 / 51, within(1e-9));
    assertThat(mean(upTo(Weibull.of(50, 1e20), 1))).isCloseTo(50.0 / 51, within(1e-9));
    assertThat(mean(from(Pareto.of(200, 1), 1000))).isCloseTo(200_000.0 / 199, within(1e-6));
  }

  @Test
  void farCountsMatchTheRatiosOfTheirProbabilities() {
    Distribution poisson = Truncated.of(Poisson.of(20), 1000, 1001);
    assertThat(poisson.survival(1000)).isCloseTo(20.0 / 1021, within(1e-10));
    assertThat(poisson.quantile(0.98)).isEqualTo(1000);
    assertThat(poisson.quantile(0.981)).isEqualTo(1001);
    assertThat(upTo(Poisson.of(5000), 100).cdf(99)).isCloseTo(0.02, within(1e-5));
    Distribution binomial = Truncated.of(Binomial.of(10_000, 0.5), 1000, 1001);
    assertThat(binomial.cdf(1000)).isCloseTo(1001.0 / 10_001, within(1e-10));
  }

  @Test
  void truncationReweightsAMixtureInItsFarTail() {
    Distribution twoTails =
        Mixture.of(List.of(Normal.of(-50, 1), Normal.of(50, 1)), new double[] {1, 3});
    assertThat(Truncated.of(twoTails, -1, 1).cdf(0)).isCloseTo(0.25, within(1e-10));
    assertThat(mean(from(from(twoTails, 0), 100))).isCloseTo(50 + 50.019984, within(1e-6));
  }

  @Test
  void boundsOfAChoiceAreInclusive() {
    Distribution kept =
        Truncated.of(Choice.of(new double[] {1, 2, 3, 4}, new double[] {9, 1, 3, 9}), 2, 3);
    assertThat(kept.quantile(0.25)).isEqualTo(2);
    assertThat(kept.quantile(0.26)).isEqualTo(3);
    assertThat(kept.atScore(120)).isEqualTo(3);
  }

  @Test
  void largePoissonMeansHaveTheKnownQuantiles() {
    // From scipy.stats.poisson.ppf.
    assertThat(Poisson.of(1e9).quantile(0.1)).isEqualTo(999_959_474);
    assertThat(Poisson.of(1e9).quantile(0.999)).isEqualTo(1_000_097_723);
    assertThat(Poisson.of(1e14).quantile(0.5)).isEqualTo(1e14);
  }

  @Test
  void aLongListGivesItsOrderStatistics() {
    double[] observed = new SplittableRandom(4).doubles(300_000).toArray();
    double[] weights = new double[observed.length];
    Arrays.fill(weights, 1);
    Quantiles table = Choice.of(observed, weights).tabulate();
    double[] drawn =
        IntStream.range(0, observed.length).mapToDouble(i -> (i + 0.5) / observed.length).toArray();
    table.fromProbabilities(drawn, drawn, drawn.length);
    Arrays.sort(observed);
    assertThat(Arrays.mismatch(drawn, observed)).isEqualTo(-1);
  }

  @Test
  void anyMagnitudeOfArgumentGivesAscendingNumbers() {
    double[] sizes = {1e-300, 1e-30, 1e-8, 1e-3, 0.4, 1, 30, 9e4, 1e7, 5e10, 1e15, 1e30, 1e300};
    for (double a : sizes) {
      for (double b : sizes) {
        List<Distribution> made = new ArrayList<>();
        made.add(Beta.of(a, b, 0, 1));
        made.add(Gamma.of(a, b));
        made.add(Weibull.of(a, b));
        made.add(Pareto.of(a, b));
        made.add(Lognormal.ofMoments(a, b));
        made.add(Poisson.of(a));
        made.add(Binomial.of(Math.ceil(a), b / (1 + b)));
        for (Distribution distribution : made) {
          double previous = 0;
          for (double z : new double[] {-120, -38, -8, -2, -0.1, 0.3, 3, 8, 38, 120}) {
            double value = distribution.atScore(z);
            assertThat(value >= previous * (1 - 1e-12))
                .as("%s of %s, %s at %s: %s after %s", distribution, a, b, z, value, previous)
                .isTrue();
            previous = value;
          }
        }
      }
    }
  }
}
