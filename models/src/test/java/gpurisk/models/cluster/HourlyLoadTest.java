package gpurisk.models.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.distributions.StandardNormal;
import gpurisk.engine.graph.Graph;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The hours that are served when demand varies within a month. */
class HourlyLoadTest {
  private final Graph graph = new Graph();

  @Test
  void aProfileGivesThePlainMeanOverItsLevels() {
    SplittableRandom random = new SplittableRandom(1);
    for (int count : new int[] {1, 2, 24, 8760}) {
      // Ties, idle hours and one spike crowd the guide table.
      double[] levels =
          random.doubles(count).map(u -> u < 0.2 ? 0 : u < 0.5 ? 3 : Math.pow(u, 9)).toArray();
      levels[0] = 400;
      double mean = Arrays.stream(levels).average().orElseThrow();
      LoadProfile profile = new LoadProfile(levels);
      for (int round = 0; round < 300; round++) {
        double demand = round % 50 == 0 ? 0 : 1000;
        double limit =
            round % 30 == 0
                ? 0
                : round % 7 == 0
                    ? demand * levels[random.nextInt(count)] / mean
                    : Math.exp(random.nextDouble(0, 15));
        assertThat(profile.served(graph.constant(demand), graph.constant(limit)).value())
            .as("%d levels, limit %s", count, limit)
            .isCloseTo(
                Arrays.stream(levels)
                    .map(level -> Math.min(demand * level / mean, limit))
                    .average()
                    .orElseThrow(),
                within(1e-8));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "100, 80, 0.5",
    "100, 100, 0.01",
    "100, 400, 2",
    "100, 1e9, 0.3",
    "1e9, 100, 0.3",
    "0, 5, 1",
    "5, 0, 1",
    "0, 0, 1",
    "7, 9, 0"
  })
  void aLognormalGivesItsIntegral(double demand, double limit, double spread) {
    double sigma = Math.sqrt(Math.log1p(spread * spread));
    double step = 1e-4;
    double integral =
        IntStream.range(-100_000, 100_000)
            .mapToDouble(i -> (i + 0.5) * step)
            .map(
                z ->
                    Math.min(demand * Math.exp(sigma * z - sigma * sigma / 2), limit)
                        * Math.exp(-z * z / 2)
                        / Math.sqrt(2 * Math.PI)
                        * step)
            .sum();
    assertThat(
            LognormalLoad.served(
                    graph.constant(demand), graph.constant(limit), graph.constant(spread))
                .value())
        .isCloseTo(integral, within(1e-6));
  }

  @Test
  void theTableOfProbabilitiesMatchesTheLibrary() {
    for (double z = -10; z < 10; z += 0.0007) {
      assertThat(LognormalLoad.cdf(z)).isCloseTo(StandardNormal.cdf(z), within(1e-10));
    }
    assertThat(LognormalLoad.cdf(Double.NaN)).isNaN();
  }
}
