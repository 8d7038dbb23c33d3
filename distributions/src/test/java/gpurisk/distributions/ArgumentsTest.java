package gpurisk.distributions;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
  private static Percentile p10(double value) {
    return new Percentile(0.1, value);
  }

  private static Percentile p90(double value) {
    return new Percentile(0.9, value);
  }

  private static double[] list(double... values) {
    return values;
  }

  private static void refuses(ThrowingCallable call, String message) {
    assertThatThrownBy(call).isInstanceOf(InvalidParameter.class).hasMessageContaining(message);
  }

  @Test
  void refusalsNameTheParameterWhatWasFoundAndWhatIsAllowed() {
    refuses(() -> Constant.of(NaN), "the value is not a number, but it must be a finite number");
    refuses(() -> Uniform.of(3, 2.5), "min is 3, but it must be at most max (2.5)");
    refuses(() -> Uniform.of(0, POSITIVE_INFINITY), "max is infinity");
    refuses(() -> Triangular.of(1, 5, 3), "mode is 5, but it must be from min (1) to max (3)");
    refuses(() -> Pert.of(1, NaN, 3, 4), "mode is not a number");
    refuses(() -> Pert.of(1, 2, 3, -1), "shape is -1, but it must be 0 or more");
    refuses(() -> Normal.of(0, -0.1), "sd is -0.1, but it must be 0 or more");
    refuses(() -> Lognormal.ofMoments(0, 1), "mean is 0, but it must be above 0");
    refuses(() -> Lognormal.ofLog(25_000, 1), "mu is 25000");
    refuses(() -> Beta.of(1, 0, 0, 1), "beta is 0");
    refuses(() -> Gamma.of(-2, 1), "shape is -2");
    refuses(() -> Weibull.of(2, 0), "scale is 0");
    refuses(() -> Exponential.of(-1), "mean is -1");
    refuses(() -> Pareto.of(0, 1), "shape is 0");
    refuses(() -> Bernoulli.of(30), "p is 30, but it must be from 0 to 1 (0% to 100%)");
    refuses(() -> Binomial.of(2.5, 0.5), "n is 2.5, but it must be a whole number");
    refuses(() -> Poisson.of(NaN), "mean is not a number");
  }

  @Test
  void listsAndWeightsMustAgree() {
    refuses(() -> Choice.of(list(), list()), "the list is empty");
    refuses(() -> Choice.of(list(1, 2), list(1)), "the number of weights is 1, but it must be 2");
    refuses(() -> Choice.of(list(1, 2), list(1, -1)), "entry 2 of weights is -1");
    refuses(() -> Choice.of(list(1, NaN), list(1, 1)), "entry 2 of the list is not a number");
    refuses(() -> Mixture.of(List.of(Normal.of(0, 1)), list(0)), "the weights are all 0");
  }

  @Test
  void percentilesMustSuitTheFamily() {
    refuses(() -> new Percentile(1, 5), "the percentile is 100");
    refuses(() -> new Percentile(0.025, NaN), "p2_5 is not a number");
    refuses(() -> Normal.through(p10(1), p10(2)), "p10 is given twice");
    refuses(() -> Normal.through(p90(1), p10(2)), "p10 is 2, but it must be at most p90 (1)");
    refuses(() -> Lognormal.through(p10(-20), p90(80)), "p10 is -20, but it must be above 0");
    refuses(() -> Gamma.through(p10(1e-300), p90(1e300)), "too extreme for a gamma");
    refuses(() -> Beta.through(p10(0.5), p90(80), 0, 1), "p90 is 80, but it must be below max (1)");
    refuses(() -> Pert.through(p10(3), 4, p90(3), 4), "mode is 4, but it must be equal to p10 (3)");
    // A right triangle's mode is (1 - sqrt(0.9)) / (sqrt(0.9) - sqrt(0.1)) = 0.08114 ranges out.
    refuses(() -> Triangular.through(p10(10), 30, p90(20)), "between 9.1886 and 20.811");
  }

  @Test
  void infeasibleMetalogGivesTheRangeOfItsMedian() {
    refuses(
        () -> Metalog.of(0, 50, 51, NEGATIVE_INFINITY, POSITIVE_INFINITY),
        "p50 is 50, but it must be between 8.4955 and 42.505");
    refuses(() -> Metalog.of(1, -5, 100, 0, POSITIVE_INFINITY), "between 2.1536 and 46.435");
    refuses(() -> Metalog.of(0, 5, 10, 0, 20), "p10 is 0, but it must be above min (0)");
  }

  @Test
  void truncationMustLeaveSomeProbability() {
    refuses(
        () -> Truncated.of(Uniform.of(0, 1), 2, POSITIVE_INFINITY),
        "no probability at or above min (2), but the bounds must leave some: its values run from 0"
            + " to 1");
    refuses(() -> Truncated.of(Poisson.of(3), 1.2, 1.8), "no probability from min (1.2)");
    refuses(() -> Truncated.of(Binomial.of(5, 0.5), 6, 9), "no probability");
    refuses(() -> Truncated.of(Normal.of(0, 1), 1, 1), "no probability");
    refuses(() -> Truncated.of(Constant.of(5), 0, 1), "no probability");
    refuses(() -> Truncated.of(Choice.of(list(1, 5), list(1, 1)), 2, 4), "no probability");
    refuses(() -> Truncated.of(Truncated.of(Normal.of(0, 1), 0, 1), 2, 3), "no probability");
    refuses(() -> Truncated.of(Normal.of(0, 1), NaN, 1), "min is not a number");
  }

  @Test
  void argumentsThatLeaveNoDoubtGiveAConstant() {
    Distribution fiveOrNine = Choice.of(list(5, 9), list(1, 1));
    List<Distribution> fives =
        List.of(
            Uniform.of(5, 5),
            Triangular.of(5, 5, 5),
            Pert.of(5, 5, 5, 4),
            Normal.of(5, 0),
            Lognormal.ofMoments(5, 0),
            Beta.of(2, 3, 5, 5),
            Binomial.of(Math.nextUp(5.0), 1),
            Metalog.of(5, 5, 5, 0, 10),
            Choice.of(list(5, 7, 5), list(1, 0, 2)),
            Mixture.of(List.of(Constant.of(5), Normal.of(0, 1)), list(1, 0)),
            Truncated.of(Poisson.of(2), 4.5, 5),
            Truncated.of(Binomial.of(5, 0.1), 5, POSITIVE_INFINITY),
            Truncated.of(fiveOrNine, 5, 8),
            Truncated.of(Mixture.of(List.of(fiveOrNine, Normal.of(0, 1)), list(1, 1)), 5, 5),
            Normal.through(p10(5), p90(5)),
            Uniform.through(p10(5), p90(5)),
            Lognormal.through(p10(5), p90(5)),
            Gamma.through(p10(5), p90(5)),
            Weibull.through(p10(5), p90(5)),
            Beta.through(p10(5), p90(5), 0, 10),
            Triangular.through(p10(5), 5, p90(5)),
            Pert.through(p10(5), 5, p90(5), 4));
    assertThat(fives).map(five -> ((Constant) five).value()).containsOnly(5.0);
    assertThat(List.of(Poisson.of(0), Bernoulli.of(0), Binomial.of(0, 0.5), Exponential.of(0)))
        .map(zero -> ((Constant) zero).value())
        .containsOnly(0.0);
  }
}
