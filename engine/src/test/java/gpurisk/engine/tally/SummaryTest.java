package gpurisk.engine.tally;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares a tally with sorting the values. */
class SummaryTest {
  private static final int COUNT = 50_000;

  @Test
  void percentilesKeepTheStoragePromiseAndMomentsComeFromTheValues() {
    for (DoubleUnaryOperator shape :
        List.<DoubleUnaryOperator>of(
            u -> u,
            u -> 1e9 + u,
            u -> 1e-200 * u,
            u -> Math.pow(u, -5),
            u -> Math.tan(Math.PI * (u - 0.5)),
            u -> u < 0.97 ? 0 : 1e6 * u,
            u -> Math.max(u, 0.31234),
            u -> u < 0.5 ? u : 1e9 * u)) {
      double[] values = values(shape);
      Summary summary = Summary.of(values);
      Arrays.sort(values);
      double range = at(values, 90) - at(values, 10);
      for (int percent = 1; percent <= 100; percent++) {
        double truth = at(values, percent);
        assertThat(summary.percentile(percent))
            .isCloseTo(truth, within(1e-4 * Math.max(range, Math.abs(truth - at(values, 50)))));
      }
      double mean = Arrays.stream(values).sum() / COUNT;
      double scale = values[COUNT - 1] - values[0];
      double squares = Arrays.stream(values).map(x -> Math.pow((x - mean) / scale, 2)).sum();
      assertThat(summary.mean()).isCloseTo(mean, withinPercentage(1e-8));
      assertThat(summary.sd())
          .isCloseTo(scale * Math.sqrt(squares / (COUNT - 1)), withinPercentage(1e-6));
      assertThat(summary.meanAboveP90())
          .isCloseTo(
              Arrays.stream(values, COUNT / 10 * 9, COUNT).average().orElseThrow(),
              withinPercentage(0.02));
    }
  }

  @Test
  void constantsAndWholeNumbersAreExact() {
    for (DoubleUnaryOperator shape :
        List.<DoubleUnaryOperator>of(
            _ -> 0.1,
            u -> 1e9 + Math.floor(32_767 * u),
            u -> Math.floor(32_767 * Math.pow(u, 30)))) {
      double[] values = values(shape);
      Summary summary = Summary.of(values);
      Arrays.sort(values);
      for (int percent = 1; percent <= 100; percent++) {
        assertThat(summary.percentile(percent)).isEqualTo(at(values, percent));
      }
    }
  }

  @Test
  void infinityRanksAboveEverything() {
    Summary summary = Summary.of(values(u -> u < 0.85 ? u : Double.POSITIVE_INFINITY));
    assertThat(summary.percentile(80)).isCloseTo(0.8, within(0.01));
    assertThat(summary.meanBelowP10()).isCloseTo(0.05, within(0.005));
    assertThat(List.of(summary.percentile(90), summary.percentileError(90), summary.mean()))
        .containsOnly(Double.POSITIVE_INFINITY);
  }

  @Test
  void columnsAfterAnInfinityCountTheirOwnAndPlaceANaN() {
    double never = Double.POSITIVE_INFINITY;
    Tally tally = new Tally(BucketGrid.of(new double[] {1, 2, 3}), false);
    Recorder recorder = new Recorder(tally);
    recorder.record(new double[] {1, never, 2}, 3);
    recorder.record(new double[] {never, -never, 3, never, 4, 9}, 5);
    recorder.flush();
    Summary summary = tally.summary();
    assertThat(IntStream.rangeClosed(1, 8).mapToDouble(rank -> summary.percentile(12.5 * rank)))
        .containsExactly(-never, 1.0, 2.0, 3.0, 4.0, never, never, never);

    Recorder faulty = new Recorder(tally);
    faulty.record(new double[] {never}, 1);
    assertThat(faulty.record(new double[] {never, 1, never, Double.NaN, Double.NaN}, 5))
        .isEqualTo(3);
  }

  private static double[] values(DoubleUnaryOperator shape) {
    return new SplittableRandom(1).doubles(COUNT).map(shape).toArray();
  }

  private static double at(double[] sorted, int percent) {
    return sorted[COUNT / 100 * percent - 1];
  }
}
