package gpurisk.distributions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every distribution promises, checked against an independent pair of tail functions. */
@Tag("slow")
class ContractTest {
  private static final String ALL = "gpurisk.distributions.Specimen#all";
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  /** Ascending, dense in the body, and out to the ends of what a sampler gives. */
  private static final double[] SCORES =
      DoubleStream.concat(
              new SplittableRandom(1).doubles(600, -5, 5),
              DoubleStream.of(-12, -8.3, -7, -6, -4.5, 4.5, 6, 7, 8.3, 12))
          .sorted()
          .toArray();

  private static final double[] PROBABILITIES =
      Arrays.stream(SCORES)
          .map(z -> Math.clamp(NORMAL.cumulativeProbability(z), 0x1p-53, 1 - 0x1p-53))
          .toArray();

  @ParameterizedTest
  @MethodSource(ALL)
  void quantileIsTheFirstValueToReachItsProbability(Specimen specimen) {
    for (double p : PROBABILITIES) {
      assertSplits(specimen, specimen.actual().quantile(p), p, 1 - p);
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void valueAtAScoreHasThatScoresTails(Specimen specimen) {
    for (double z : SCORES) {
      assertSplits(
          specimen,
          specimen.actual().atScore(z),
          NORMAL.cumulativeProbability(z),
          NORMAL.survivalProbability(z));
    }
  }

  /** Allows 1e-7 of the smaller tail, and the rounding of x. */
  private static void assertSplits(Specimen specimen, double x, double below, double above) {
    double left = x - rounding(specimen.actual(), x);
    double right = x + rounding(specimen.actual(), x);
    if (below < above) {
      assertThat(specimen.below(left)).as("below %s", x).isLessThan(below * (1 + 1e-7));
      assertThat(specimen.below(right)).as("up to %s", x).isGreaterThan(below * (1 - 1e-7));
    } else {
      assertThat(specimen.above(left)).as("from %s", x).isGreaterThan(above * (1 - 1e-7));
      assertThat(specimen.above(right)).as("above %s", x).isLessThan(above * (1 + 1e-7));
    }
  }

  /** A bound at 0 is met to the rounding of the base's location, and not to every digit. */
  private static double rounding(Distribution actual, double x) {
    return Math.max(1e-13 * Math.abs(x), actual instanceof Truncated ? 1e-15 : 1e-300);
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void tailsMatchTheReference(Specimen specimen) {
    Distribution actual = specimen.actual();
    for (double z : SCORES) {
      double x = actual.atScore(z);
      double left = x - rounding(specimen.actual(), x);
      double right = x + rounding(specimen.actual(), x);
      double score = actual.score(x);
      double tail = score < 0 ? actual.cdf(x) : actual.survival(x);
      assertThat(NORMAL.survivalProbability(Math.abs(score)))
          .as("score at %s", x)
          .isCloseTo(
              tail,
              within(
                  1e-9 * tail
                      + (actual instanceof Truncated || actual instanceof Mixture ? 1e-14 : 0)));
      for (double at : new double[] {x, x + 0.25, x - 1}) {
        double shift = at - x;
        assertThat(actual.cdf(at))
            .as("cdf at %s", at)
            .isBetween(
                specimen.below(left + shift) * (1 - 1e-7) - 1e-100,
                specimen.below(right + shift) * (1 + 1e-7) + 1e-100);
        assertThat(actual.survival(at))
            .as("survival at %s", at)
            .isBetween(
                specimen.above(right + shift) * (1 - 1e-7) - 1e-100,
                specimen.above(left + shift) * (1 + 1e-7) + 1e-100);
      }
    }
    assertThat(actual.cdf(Double.NEGATIVE_INFINITY)).isZero();
    assertThat(actual.survival(Double.POSITIVE_INFINITY)).isZero();
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void columnsMatchSingleValues(Specimen specimen) {
    Distribution actual = specimen.actual();
    Quantiles table = actual.tabulate();
    double[] byScore = SCORES.clone();
    double[] byProbability = PROBABILITIES.clone();
    table.fromScores(byScore, byScore, SCORES.length);
    table.fromProbabilities(byProbability, byProbability, SCORES.length);
    for (int i = 0; i < SCORES.length; i++) {
      assertClose(actual, byScore[i], actual.atScore(SCORES[i]));
      assertClose(actual, byProbability[i], actual.quantile(PROBABILITIES[i]));
    }
  }

  private static void assertClose(Distribution actual, double found, double exact) {
    double size =
        actual.quantile(0.9) - actual.quantile(0.1) + Math.abs(exact - actual.quantile(0.5));
    assertThat(found).isCloseTo(exact, within(1e-8 * size + rounding(actual, exact)));
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void columnsAscendInsideTheSupportAndStopAtTheCount(Specimen specimen) {
    Distribution actual = specimen.actual();
    double[] scores = IntStream.rangeClosed(-2600, 2600).mapToDouble(i -> i / 509.0).toArray();
    double[] values = new double[scores.length];
    values[values.length - 1] = Double.POSITIVE_INFINITY;
    actual.tabulate().fromScores(scores, values, scores.length - 1);
    assertThat(values).isSorted().endsWith(Double.POSITIVE_INFINITY);
    assertThat(values[0]).isGreaterThanOrEqualTo(actual.atScore(Double.NEGATIVE_INFINITY));
    assertThat(values[values.length - 2])
        .isLessThanOrEqualTo(actual.atScore(Double.POSITIVE_INFINITY));
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void valuesAscendOutToAnyScore(Specimen specimen) {
    double previous = specimen.actual().atScore(Double.NEGATIVE_INFINITY);
    for (int z = -120; z <= 120; z++) {
      double value = specimen.actual().atScore(z);
      assertThat(
              value + (Double.isFinite(value) ? rounding(specimen.actual(), value) : 0) >= previous)
          .as("%s at score %d follows %s", value, z, previous)
          .isTrue();
      previous = value;
    }
  }
}
