package gpurisk.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.graph.Draw;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;

class SplitMixStreamTest {
  private static final int TRIALS = 40_000;

  @Test
  void isTheJdksSplitMix() {
    SplittableRandom jdk = new SplittableRandom(42);
    for (int i = 0; i < 1000; i++) {
      assertThat(SplitMixStream.at(42, i)).isEqualTo(jdk.nextLong());
    }
  }

  @Test
  void aColumnHoldsTheNumbersOfItsPositions() {
    double[] column = new double[1000];
    SplitMixStream.units(42, 1L << 33, column, 999);
    for (int i = 0; i < 999; i++) {
      assertThat(column[i]).isEqualTo(SplitMixStream.unit(SplitMixStream.at(42, (1L << 33) + i)));
    }
    assertThat(column[999]).isZero();
  }

  @Test
  void neverReachesZeroOrOne() {
    assertThat(SplitMixStream.unit(0)).isPositive();
    assertThat(SplitMixStream.unit(-1)).isLessThan(1);
  }

  @Test
  void drawsSeedsTrialsAndMonthsAreUncorrelated() {
    double[] first = column(1, "a#0", 0);
    List<double[]> columns =
        new ArrayList<>(
            List.of(
                first,
                column(2, "a#0", 0),
                column(1, "a#1", 0),
                column(1, "b#0", 0),
                column(2, "a#1", 0),
                column(1, "a#0", 1)));
    IntStream.rangeClosed(1, 3)
        .forEach(
            month ->
                columns.add(
                    Arrays.stream(first).map(u -> SplitMixStream.uniform(u, month)).toArray()));
    for (int i = 0; i < columns.size(); i++) {
      for (int j = 0; j < i; j++) {
        assertThat(new PearsonsCorrelation().correlation(columns.get(i), columns.get(j)))
            .isCloseTo(0, within(4 / Math.sqrt(TRIALS)));
      }
    }
  }

  private static double[] column(long seed, String key, long from) {
    double[] column = new double[TRIALS];
    new RandomSampler(seed).source(new Draw(key, false)).fill(from, column, TRIALS);
    return column;
  }
}
