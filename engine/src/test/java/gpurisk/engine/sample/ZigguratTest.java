package gpurisk.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.graph.Draw;
import java.util.Arrays;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;

class ZigguratTest {
  private static final int TRIALS = 100_000;

  private static Ziggurat started() {
    double[] seeds = new double[TRIALS];
    new RandomSampler(7).source(new Draw("walk", true)).fill(0, seeds, TRIALS);
    Ziggurat ziggurat = new Ziggurat();
    ziggurat.start(seeds, TRIALS);
    return ziggurat;
  }

  @Test
  void followsTheNormalCurveIntoBothTails() {
    int bins = 182;
    double width = 0.05;
    double start = -4.5;
    long[] seen = new long[bins];
    Ziggurat ziggurat = started();
    double[][] pair = new double[2][TRIALS];
    for (int index = 0; index < 150; index++) {
      ziggurat.pair(index, pair[0], pair[1], TRIALS);
      for (double[] column : pair) {
        for (double z : column) {
          seen[Math.clamp((long) Math.floor((z - start) / width) + 1, 0, bins - 1)]++;
        }
      }
    }
    NormalDistribution normal = NormalDistribution.of(0, 1);
    double[] expected = new double[bins];
    Arrays.setAll(
        expected,
        i ->
            normal.probability(
                i == 0 ? -40 : start + (i - 1) * width, i == bins - 1 ? 40 : start + i * width));
    assertThat(new ChiSquareTest().chiSquareTest(expected, seen)).isGreaterThan(0.001);
    assertThat((double) seen[0] + seen[bins - 1])
        .isCloseTo(2 * 3e7 * normal.cumulativeProbability(start), within(50.0));
  }

  @Test
  void theTwoOfAPairAndNeighbouringPairsAreUnrelated() {
    Ziggurat ziggurat = started();
    double[][] months = new double[8][TRIALS];
    ziggurat.pair(0, months[0], months[1], TRIALS);
    ziggurat.pair(1, months[2], months[3], TRIALS);
    for (int m = 0; m < 4; m++) {
      months[m + 4] = Arrays.stream(months[m]).map(Math::abs).toArray();
    }
    for (int a = 0; a < months.length; a++) {
      for (int b = 0; b < a; b++) {
        assertThat(new PearsonsCorrelation().correlation(months[a], months[b]))
            .isCloseTo(0, within(a - b == 4 ? 0.02 : 4 / Math.sqrt(TRIALS)));
      }
    }
  }
}
