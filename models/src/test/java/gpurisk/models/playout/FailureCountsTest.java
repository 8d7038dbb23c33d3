package gpurisk.models.playout;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.distributions.StandardNormal;
import java.util.Random;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.junit.jupiter.api.Test;

class FailureCountsTest {
  private final Random random = new Random(3);

  /** An approximation errs first at the steps of the distribution, so this looks beside each. */
  @Test
  void hitsAreTheLibrarysBinomialQuantilesOnBothSidesOfEveryStep() {
    for (int round = 0; round < 600; round++) {
      double p = round % 3 == 0 ? Math.pow(10, -5 * random.nextDouble()) : random.nextDouble();
      int n = (int) Math.ceil(Math.pow(10, 2.5 * random.nextDouble()) / (p * (1 - p)));
      BinomialDistribution exact = BinomialDistribution.of(n, p);
      int last = exact.inverseSurvivalProbability(1e-5);
      for (int k = exact.inverseCumulativeProbability(1e-5); k < last; k++) {
        double step = exact.cumulativeProbability(k);
        assertThat(hits(n, p, step - 1e-9)).as("n %s, p %s", n, p).isEqualTo(k);
        assertThat(hits(n, p, step + 1e-9)).as("n %s, p %s", n, p).isEqualTo(k + 1);
      }
    }
  }

  @Test
  void repeatsAreTheLibrarysNegativeBinomialQuantiles() {
    for (int round = 0; round < 3000; round++) {
      int hits = 1 + random.nextInt(100);
      double hazard = 5 * Math.pow(random.nextDouble(), 3);
      double u = random.nextDouble();
      assertThat(FailureCounts.repeats(hits, -Math.expm1(-hazard), Math.exp(-hits * hazard), u))
          .isEqualTo(
              PascalDistribution.of(hits, Math.exp(-hazard)).inverseCumulativeProbability(u));
    }
  }

  @Test
  void theLargestLuckStillGivesAPlausibleCount() {
    double top = 1 - 0x1p-53;
    assertThat(hits(360, 0.1, top)).isBetween(80.0, 110.0);
    assertThat(FailureCounts.repeats(40, -Math.expm1(-0.1), Math.exp(-4), top))
        .isBetween(25.0, 50.0);
  }

  private static double hits(int n, double p, double u) {
    return FailureCounts.hits(n, p, -Math.log1p(-p), u, StandardNormal.quantile(u));
  }
}
