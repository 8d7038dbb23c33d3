package gpurisk.distributions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.distribution.IntegerDistribution;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.junit.jupiter.api.Test;

/**
 * A draw of a shape of its own, inside and outside the table, against the library's distribution.
 */
class QuickQuantileTest {
  private final SplittableRandom random = new SplittableRandom(1);

  private double shape() {
    return Math.pow(10, random.nextDouble(-0.8, 4.5));
  }

  @Test
  void gammaAndBetaGiveBackTheirProbability() {
    for (int i = 0; i < 3000; i++) {
      double a = shape();
      double b = Math.max(shape(), 0.5);
      double p = random.nextDouble();
      assertThat(
              new GammaDistribution(null, a, 3)
                  .cumulativeProbability(Gamma.of(a, 3).quickQuantile(p)))
          .isCloseTo(p, within(3e-8));
      assertThat(
              new BetaDistribution(null, a, b)
                  .cumulativeProbability(Beta.of(a, b, 0, 1).quickQuantile(p)))
          .isCloseTo(p, within(3e-8));
    }
  }

  @Test
  void theTailsAndTheCellsEdgesKeepToTheExactFunction() {
    for (double a : new double[] {0.25, 1, Math.nextDown(2.0), 2.5, 16_383, 16_384}) {
      for (double z : new double[] {-7, -4.5, -4.25, 0, Math.nextDown(4.5), 7}) {
        for (Distribution each : List.of(Gamma.of(a, 1), Beta.of(a, 3, 0, 1))) {
          double rise = each.atScore(z + 0.5) - each.atScore(z - 0.5);
          assertThat(each.quickAtScore(z)).isCloseTo(each.atScore(z), within(1e-7 * rise + 1e-15));
        }
      }
    }
  }

  @Test
  void countsAreTheLibrarys() {
    for (int i = 0; i < 2000; i++) {
      double mean = shape();
      int tries = 2 + (int) shape();
      double chance = random.nextDouble();
      double p = random.nextDouble();
      isQuantile(
          Poisson.of(mean).quickQuantile(p),
          new PoissonDistribution(null, mean, 1e-12, 1_000_000),
          p);
      isQuantile(
          Binomial.of(tries, chance).quickQuantile(p),
          new BinomialDistribution(null, tries, chance),
          p);
    }
  }

  private static void isQuantile(double count, IntegerDistribution library, double p) {
    assertThat(p)
        .isBetween(
            library.cumulativeProbability((int) count - 1),
            library.cumulativeProbability((int) count));
  }
}
