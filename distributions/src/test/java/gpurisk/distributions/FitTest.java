package gpurisk.distributions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class FitTest {
  private static Percentile p(double percent, double value) {
    return new Percentile(percent / 100, value);
  }

  @Test
  void fitsHaveTheKnownMedians() {
    assertThat(Normal.through(p(10, -20), p(90, 80)).quantile(0.5)).isCloseTo(30, within(1e-12));
    assertThat(Uniform.through(p(10, 1), p(90, 9)).quantile(0.99)).isCloseTo(9.9, within(1e-12));
    assertThat(Lognormal.through(p(5, 2), p(95, 5)).quantile(0.5))
        .isCloseTo(Math.sqrt(10), within(1e-12));
    assertThat(Gamma.through(p(10, 2), p(90, 12)).quantile(0.5)).isBetween(5.55, 5.57);
    assertThat(Weibull.through(p(10, 100), p(90, 900)).quantile(0.5)).isBetween(382.0, 383.5);
    assertThat(Beta.through(p(10, 0.5), p(90, 0.8), 0, 1).quantile(0.5)).isBetween(0.660, 0.662);
    assertThat(Triangular.through(p(10, 10), 12, p(90, 20)).quantile(0.5)).isBetween(14.11, 14.14);
    assertThat(Pert.through(p(10, 10), 12, p(90, 20), 4).quantile(0.5)).isBetween(13.95, 13.97);
  }

  @Test
  void lognormalHasTheMomentsAskedFor() {
    Distribution fitted = Lognormal.ofMoments(100, 40);
    double mean = 0;
    double square = 0;
    for (int step = -100; step <= 100; step++) {
      double weight = 0.1 * Math.exp(StandardNormal.logDensity(0.1 * step));
      double x = fitted.atScore(0.1 * step);
      mean += weight * x;
      square += weight * x * x;
    }
    assertThat(mean).isCloseTo(100, within(1e-9));
    assertThat(Math.sqrt(square - mean * mean)).isCloseTo(40, within(1e-9));
  }

  @Test
  void fitsPassThroughAnyTwoPercentilesInEitherOrder() {
    List<BiFunction<Percentile, Percentile, Distribution>> families =
        List.of(
            Normal::through,
            Lognormal::through,
            Uniform::through,
            Gamma::through,
            Weibull::through,
            (a, b) -> Beta.through(a, b, 0, 1.5 * Math.max(a.value(), b.value())),
            (a, b) -> Beta.through(a, b, -1, 1e6));
    SplittableRandom random = new SplittableRandom(3);
    for (int round = 0; round < 300; round++) {
      Percentile low = p(random.nextDouble(0.1, 80), Math.exp(random.nextDouble(-3, 6)));
      Percentile high =
          p(
              random.nextDouble(100 * low.probability() + 10, 99.9),
              low.value() * (1 + Math.exp(random.nextDouble(-9, 6))));
      for (var family : families) {
        assertPasses(round % 2 == 0 ? family.apply(low, high) : family.apply(high, low), low, high);
      }
    }
  }

  @Test
  void threePointFitsRecoverTheRange() {
    for (double mode : new double[] {10, 10.5, 14, 19, 20}) {
      Distribution triangle = Triangular.of(10, mode, 20);
      assertRange(Triangular.through(at(triangle, 95), mode, at(triangle, 2.5)));
      for (double shape : new double[] {0, 4, 30}) {
        Distribution pert = Pert.of(10, mode, 20, shape);
        assertRange(Pert.through(at(pert, 10), mode, at(pert, 90), shape));
      }
    }
  }

  @Test
  void betaFitsCloseProbabilitiesOfDistantValues() {
    assertPasses(Beta.through(p(97.9, 0.03), p(98, 0.999), 0, 1), p(97.9, 0.03), p(98, 0.999));
  }

  @Test
  void pertFitsTwoPercentilesOfOneTail() {
    Distribution pert = Pert.of(0, 0.1, 1, 4);
    assertPasses(Pert.through(at(pert, 90), 0.1, at(pert, 95), 4), at(pert, 90), at(pert, 95));
  }

  @Test
  void metalogPassesThroughItsThreePoints() {
    Distribution metalog = Metalog.of(8, 29, 44, 0, 100);
    assertPasses(metalog, p(10, 8), p(90, 44));
    assertThat(metalog.quantile(0.5)).isCloseTo(29, withinPercentage(1e-10));
  }

  private static Percentile at(Distribution distribution, double percent) {
    return p(percent, distribution.quantile(percent / 100));
  }

  private static void assertRange(Distribution fitted) {
    assertThat(fitted.atScore(Double.NEGATIVE_INFINITY)).isCloseTo(10, within(1e-8));
    assertThat(fitted.atScore(Double.POSITIVE_INFINITY)).isCloseTo(20, within(1e-8));
  }

  private static void assertPasses(Distribution fitted, Percentile low, Percentile high) {
    for (Percentile point : List.of(low, high)) {
      assertThat(fitted.quantile(point.probability()))
          .as("%s through %s and %s", fitted.getClass(), low, high)
          .isCloseTo(point.value(), within(1e-7 * (high.value() - low.value())));
    }
  }
}
