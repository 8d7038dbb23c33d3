package gpurisk.engine.tally;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the tally of values that span orders of magnitude with sorting them. */
class WideOutputsTest {
  private static final int COUNT = 50_000;

  static Stream<Named<DoubleUnaryOperator>> shapes() {
    return Stream.of(
        Named.of("positive", u -> Math.exp(40 * u)),
        Named.of("three orders", u -> Math.pow(1000, u)),
        Named.of("negative", u -> -Math.exp(40 * u)),
        Named.of("two-sided", u -> u < 0.3 ? -Math.exp(90 * u) : Math.exp(40 * (u - 0.5))),
        Named.of("tiny", u -> 1e-305 * Math.exp(20 * u)),
        Named.of("huge", u -> 1e290 * Math.exp(40 * u)),
        Named.of("every size", u -> Math.pow(10, 600 * u - 300)),
        Named.of("some zeros", u -> u < 0.2 ? 0 : Math.exp(40 * u - 30)),
        Named.of("mostly zeros", u -> u < 0.6 ? 0 : Math.exp(90 * u)),
        Named.of("zeros between", u -> Math.abs(u - 0.4) < 0.1 ? 0 : Math.sinh(70 * (u - 0.4))),
        Named.of("a floor", u -> Math.max(Math.exp(40 * u), 12.3456)),
        Named.of("whole", u -> Math.floor(Math.exp(30 * u))),
        Named.of("a few small", u -> u < 0.005 ? u : 1e9 * (1 + u)),
        Named.of("a constant and a few small", u -> u < 0.03 ? 1e-9 * u : 5),
        Named.of("some never", u -> u > 0.95 ? Double.POSITIVE_INFINITY : Math.exp(40 * u)));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void percentilesKeepTheirRelativePrecisionAndTheGrids(DoubleUnaryOperator shape) {
    double[] values = values(shape);
    Summary summary = Summary.of(values);
    Arrays.sort(values);
    double range = values[COUNT / 10 * 9 - 1] - values[COUNT / 10 - 1];
    double last = Double.NEGATIVE_INFINITY;
    for (int rank = 25; rank <= COUNT && Double.isFinite(values[rank - 1]); rank += 25) {
      double percent = rank / 500.0;
      double truth = values[rank - 1];
      double found = summary.percentile(percent);
      double grid = 1e-4 * Math.max(range, Math.abs(truth - values[COUNT / 2 - 1]));
      assertThat(found)
          .isCloseTo(truth, within(Math.min(1e-3 * Math.abs(truth), grid)))
          .isCloseTo(truth, within(summary.percentileError(percent)))
          .isGreaterThanOrEqualTo(last);
      last = found;
    }
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void sharesAndTheLowestTenthDoToo(DoubleUnaryOperator shape) {
    double[] values = values(shape);
    Summary summary = Summary.of(values);
    Arrays.sort(values);
    double tenth = Arrays.stream(values, 0, COUNT / 10).map(x -> x / (COUNT / 10.0)).sum();
    assertThat(summary.meanBelowP10()).isCloseTo(tenth, within(1e-3 * Math.abs(tenth)));
    for (int rank = 100; rank < COUNT / 10 * 9; rank += 2500) {
      double value = values[rank];
      // A share takes in a whole bucket, which is up to twice as wide as a percentile's error.
      assertThat(summary.shareAtMost(value))
          .isBetween(share(values, value), share(values, value + 2e-3 * Math.abs(value)));
    }
  }

  @Test
  void aSmallPercentilesErrorIsOfItsOwnSize() {
    Summary summary = Summary.of(values(u -> Math.exp(40 * u)));
    double relative = 40 * Summary.Z95 * Math.sqrt(0.1 * 0.9 / COUNT);
    assertThat(summary.percentileError(10) / Math.exp(4)).isCloseTo(relative, within(0.03));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void partsAddUpToTheWholeAndCanBeTakenUp(DoubleUnaryOperator shape) {
    double[] values = values(shape);
    BucketGrid grid = BucketGrid.of(Arrays.copyOf(values, 4096));
    TallySnapshot first = tally(new Tally(grid, false), Arrays.copyOf(values, 9000));
    double[] rest = Arrays.copyOfRange(values, 9000, COUNT);
    List<Double> whole = percentiles(Summary.of(values));
    assertThat(percentiles(tally(new Tally(grid, false), rest).plus(first).summary()))
        .isEqualTo(whole);
    assertThat(percentiles(tally(new Tally(first), rest).summary())).isEqualTo(whole);
  }

  @Test
  void ordinaryOutputsAreReadFromTheGridAlone() {
    for (DoubleUnaryOperator shape :
        List.<DoubleUnaryOperator>of(
            u -> u, u -> u - 0.5, u -> Math.log(u / (1 - u)), u -> Math.max(u - 0.7, 0))) {
      TallySnapshot totals = tally(values(shape));
      assertThat(totals.small().orElseThrow().total()).isPositive();
      Summary onGrid = withoutSmallValues(totals).summary();
      assertThat(percentiles(totals.summary())).isEqualTo(percentiles(onGrid));
      assertThat(onGrid.isCoarseNearZero()).isFalse();
    }
  }

  @Test
  void trialsWithoutSmallValuesGiveAnErrorThatCoversTheGrid() {
    double[] values = values(u -> u < 0.2 ? 0 : Math.exp(40 * u));
    Summary summary = withoutSmallValues(tally(values)).summary();
    assertThat(summary.isCoarseNearZero()).isTrue();
    assertThat(summary.percentile(30)).isZero();
    assertThat(summary.percentileError(30)).isGreaterThan(Math.exp(12));
  }

  private static TallySnapshot withoutSmallValues(TallySnapshot totals) {
    return TallySnapshot.of(
        totals.grid(),
        totals.buckets(),
        Optional.empty(),
        totals.sums(),
        totals.extremes(),
        Optional.empty());
  }

  private static TallySnapshot tally(double[] values) {
    return tally(new Tally(BucketGrid.of(Arrays.copyOf(values, 4096)), false), values);
  }

  /** Flushes twice, as threads that share a recorder do. */
  private static TallySnapshot tally(Tally tally, double[] values) {
    Recorder recorder = new Recorder(tally);
    recorder.record(values, 5000);
    recorder.flush();
    recorder.record(Arrays.copyOfRange(values, 5000, values.length), values.length - 5000);
    recorder.flush();
    return tally.totals();
  }

  private static List<Double> percentiles(Summary summary) {
    return Stream.iterate(1, p -> p < 100, p -> p + 1).map(p -> summary.percentile(p)).toList();
  }

  private static double share(double[] values, double most) {
    return (double) Arrays.stream(values).filter(value -> value <= most).count() / COUNT;
  }

  private static double[] values(DoubleUnaryOperator shape) {
    return new SplittableRandom(1).doubles(COUNT).map(shape).toArray();
  }
}
