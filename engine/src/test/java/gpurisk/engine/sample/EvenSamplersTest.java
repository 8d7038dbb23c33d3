package gpurisk.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.graph.Draw;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvenSamplersTest {
  private static final List<Draw> DRAWS =
      IntStream.range(0, 1002).mapToObj(i -> new Draw("x" + i, false)).toList();
  private static final List<Draw> FEW = DRAWS.subList(0, 5);

  private static double[] column(DrawSampler sampler, int draw, long first, int count) {
    double[] values = new double[count];
    sampler.source(DRAWS.get(draw)).fill(first, values, count);
    return values;
  }

  private static long slicesHit(double[] values) {
    return Arrays.stream(values).mapToLong(u -> (long) (u * values.length)).distinct().count();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 7, 1000, 1024, 1025, 100_003})
  void aHypercubeHasOneTrialInEachSlice(int trials) {
    DrawSampler sampler = new LatinSampler(3, trials);
    assertThat(slicesHit(column(sampler, 0, 0, trials))).isEqualTo(trials);
    assertThat(slicesHit(column(sampler, 1, trials, trials))).isEqualTo(trials);
  }

  @Test
  void aHypercubesDrawsAreAsUnrelatedAsRandomOnes() {
    int trials = 4096;
    DrawSampler sampler = new LatinSampler(1, trials);
    SummaryStatistics scores = new SummaryStatistics();
    for (int draw = 0; draw < 1000; draw += 2) {
      scores.addValue(
          Math.sqrt(trials)
              * new PearsonsCorrelation()
                  .correlation(
                      column(sampler, draw, 0, trials), column(sampler, draw + 1, 0, trials)));
    }
    assertThat(scores.getStandardDeviation()).isCloseTo(1, within(0.12));
    assertThat(Math.max(scores.getMax(), -scores.getMin())).isLessThan(4.5);
  }

  @Test
  void scramblingKeepsSobolsNet() {
    DrawSampler sampler = SobolSampler.plain(5, DRAWS, List::of);
    double[] x = column(sampler, 0, 0, 1024);
    double[] y = column(sampler, 1, 0, 1024);
    for (int columns = 1; columns <= 1024; columns *= 2) {
      int across = columns;
      int down = 1024 / columns;
      assertThat(
              IntStream.range(0, 1024)
                  .map(i -> ((int) (x[i] * across)) * down + (int) (y[i] * down))
                  .distinct())
          .hasSize(1024);
    }
    assertThat(slicesHit(column(sampler, 999, 1024, 1024))).isEqualTo(1024);
    assertThat(slicesHit(column(sampler, 2, 5L << 30, 1024))).isEqualTo(1024);
    assertThat(column(sampler, 1001, 0, 9)).isEqualTo(column(new RandomSampler(5), 1001, 0, 9));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 990, (1L << 30) - 20, 999_999_999_900L})
  void aTrialIsTheSameWhereverItsColumnStarts(long first) {
    for (DrawSampler sampler :
        List.of(
            new LatinSampler(1, 1000),
            new LatinSampler(1, 1_000_000_000_000L),
            SobolSampler.plain(1, FEW, List::of),
            SobolSampler.aimed(1, Aim.NONE, FEW, List::of))) {
      double[] together = column(sampler, 3, first, 50);
      assertThat(
              IntStream.range(0, 50)
                  .mapToDouble(i -> column(sampler, 3, first + i, 1)[0])
                  .toArray())
          .isEqualTo(together);
      assertThat(Arrays.stream(together).allMatch(u -> u > 0 && u < 1)).isTrue();
    }
  }

  /** The integral of exp(u1 + ... + u5) is (e - 1)^5. */
  @Test
  void bothAreUnbiasedAndBeatRandomSampling() {
    double random = spread(RandomSampler::new);
    assertThat(spread(seed -> new LatinSampler(seed, 2048))).isLessThan(random / 2);
    assertThat(spread(seed -> SobolSampler.plain(seed, FEW, List::of))).isLessThan(random / 10);
  }

  private static double spread(LongFunction<DrawSampler> samplers) {
    SummaryStatistics estimates = new SummaryStatistics();
    for (int seed = 0; seed < 100; seed++) {
      DrawSampler sampler = samplers.apply(seed);
      double[] sums = new double[2048];
      for (int draw = 0; draw < FEW.size(); draw++) {
        double[] u = column(sampler, draw, 0, sums.length);
        Arrays.setAll(sums, i -> sums[i] + u[i]);
      }
      estimates.addValue(Arrays.stream(sums).map(Math::exp).average().orElseThrow());
    }
    assertThat(estimates.getMean())
        .isCloseTo(Math.pow(Math.E - 1, 5), within(0.35 * estimates.getStandardDeviation()));
    return estimates.getStandardDeviation();
  }
}
