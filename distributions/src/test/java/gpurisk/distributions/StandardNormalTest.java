package gpurisk.distributions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

class StandardNormalTest {
  private static final NormalDistribution LIBRARY = NormalDistribution.of(0, 1);

  @Test
  void tableMatchesTheLibraryInEveryPiece() {
    double[] p =
        DoubleStream.concat(
                new SplittableRandom(2)
                    .doubles(100_000, -53, -1)
                    .map(exponent -> Math.pow(2, exponent))
                    .flatMap(tail -> DoubleStream.of(tail, 1 - tail)),
                DoubleStream.of(1e-300, 0x1p-54, 0x1p-53, 0.5, 1 - 0x1p-53))
            .sorted()
            .toArray();
    double[] z = p.clone();
    StandardNormal.quantiles(z, z, z.length);
    double worst = 0;
    for (int i = 0; i < p.length; i++) {
      worst = Math.max(worst, Math.abs(z[i] - LIBRARY.inverseCumulativeProbability(p[i])));
    }
    assertThat(worst).isLessThan(1e-9);
    assertThat(z).isSorted();
  }

  @Test
  void tableAscendsAcrossTheJoinsOfItsPieces() {
    double[] p =
        IntStream.range(1, 1 << 12)
            .mapToDouble(i -> i * 0x1p-12)
            .flatMap(join -> DoubleStream.of(join - 0x1p-53, join, join + 0x1p-53))
            .toArray();
    StandardNormal.quantiles(p, p, p.length);
    assertThat(p).isSorted();
  }

  @Test
  void logarithmsReachPastUnderflow() {
    // From scipy.special.log_ndtr.
    assertThat(StandardNormal.logCdf(-100)).isCloseTo(-5005.524208694205, within(1e-9));
    for (double z : new double[] {-1e10, -1e5, -120, -35, -34, -29, -1, 0, 1, 30}) {
      assertThat(StandardNormal.quantileOfLog(StandardNormal.logCdf(z)))
          .isCloseTo(z, within(1e-13 * (1 + Math.abs(z))));
    }
  }
}
