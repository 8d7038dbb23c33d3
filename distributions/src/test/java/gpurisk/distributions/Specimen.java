package gpurisk.distributions;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.DiscreteDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.TruncatedNormalDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;

/** A distribution under test, with its two tails from Commons Statistics or a closed form. */
record Specimen(
    String name, Distribution actual, DoubleUnaryOperator cdf, DoubleUnaryOperator survival) {
  private static final double NO_MIN = NEGATIVE_INFINITY;
  private static final double NO_MAX = POSITIVE_INFINITY;

  static List<Specimen> all() {
    Specimen humps = normal(3, 0.2).mixed(0.8, normal(1.5, 0.3));
    return List.of(
        steps("constant", Constant.of(7), new double[] {7}, 1),
        new Specimen("uniform", Uniform.of(-2, 6), x -> unit((x + 2) / 8), x -> unit((6 - x) / 8)),
        triangular(10, 12, 20),
        triangular(0, 0, 1),
        triangular(-1, 0, 0),
        stretchedBeta("pert", Pert.of(10, 12, 20, 4), 1.8, 4.2, 10, 20),
        stretchedBeta("pert at an edge", Pert.of(0, 0, 1, 4), 1, 5, 0, 1),
        stretchedBeta("narrow pert", Pert.of(7.8, 7.9, 8, 4), 3, 3, 7.8, 8),
        stretchedBeta("flat pert", Pert.of(-1, 0, 3, 0), 1, 1, -1, 3),
        normal(3, 2),
        of("lognormal", Lognormal.ofLog(1, 0.5), LogNormalDistribution.of(1, 0.5)),
        of("wide lognormal", Lognormal.ofLog(-2, 5), LogNormalDistribution.of(-2, 5)),
        beta(2, 5),
        beta(0.5, 0.5),
        beta(0.05, 3),
        beta(40, 0.3),
        beta(0.02, 0.01),
        beta(900, 1100),
        beta(2e5, 7e5),
        beta(2, 4e6),
        gamma(2, 5),
        gamma(0.5, 1),
        gamma(0.03, 1e3),
        gamma(1, 1),
        gamma(750, 0.1),
        gamma(1e5, 1),
        of("weibull", Weibull.of(1.4, 500), WeibullDistribution.of(1.4, 500)),
        of("early weibull", Weibull.of(0.3, 2), WeibullDistribution.of(0.3, 2)),
        of("exponential", Exponential.of(3), ExponentialDistribution.of(3)),
        of("pareto", Pareto.of(2.5, 10), ParetoDistribution.of(10, 2.5)),
        of("heavy pareto", Pareto.of(0.4, 1), ParetoDistribution.of(1, 0.4)),
        of("bernoulli", Bernoulli.of(0.3), BinomialDistribution.of(1, 0.3)),
        binomial(20, 0.3),
        binomial(1000, 0.999),
        binomial(2_000_000_000, 1e-9),
        binomial(3_000_000, 0.4),
        poisson(1e-6),
        poisson(3),
        poisson(59),
        poisson(1000),
        poisson(2e7),
        metalog(8, 29, 44, NO_MIN, NO_MAX, x -> x),
        metalog(0, 8.3, 10, NO_MIN, NO_MAX, x -> x),
        metalog(2, 4, 12, 1, NO_MAX, x -> Math.log(Math.max(x - 1, 0))),
        metalog(2, 7, 9, NO_MIN, 10, x -> -Math.log(Math.max(10 - x, 0))),
        metalog(0.5, 0.7, 0.8, 0, 1, x -> Math.log(unit(x) / (1 - unit(x)))),
        steps(
            "choice",
            Choice.of(new double[] {30, 10, 99, 20, 10}, new double[] {2, 4, 0, 3, 1}),
            new double[] {10, 20, 30},
            5,
            3,
            2),
        humps,
        poisson(1024).mixed(0.999, normal(1024, 1e-3)),
        steps("zero", Constant.of(0), new double[] {0}, 1).mixed(0.3, gamma(2, 5)),
        truncatedNormal(0.7, 0.2, 0, 1),
        truncatedNormal(0, 1, 10, 11),
        truncatedNormal(0, 1, NO_MIN, -9),
        gamma(2, 5).truncated(1, 30),
        gamma(2, 5).truncated(1, 30).truncated(NO_MIN, 12),
        beta(2, 5).truncated(0.9, NO_MAX),
        triangular(10, 12, 20).truncated(11, 25),
        poisson(3).truncated(2, 6),
        poisson(3).truncated(30.5, NO_MAX),
        binomial(20, 0.3).truncated(NO_MIN, 4),
        humps.truncated(1.4, 3.1),
        poisson(3).mixed(0.5, normal(4, 1)).truncated(2, 5));
  }

  private static Specimen of(String name, Distribution actual, ContinuousDistribution expected) {
    return new Specimen(
        name, actual, expected::cumulativeProbability, expected::survivalProbability);
  }

  private static Specimen of(String name, Distribution actual, DiscreteDistribution expected) {
    return new Specimen(
        name,
        actual,
        x -> expected.cumulativeProbability((int) Math.floor(Math.min(x, 2e9))),
        x -> expected.survivalProbability((int) Math.floor(Math.min(x, 2e9))));
  }

  private static double unit(double x) {
    return Math.clamp(x, 0, 1);
  }

  private static Specimen normal(double mean, double sd) {
    return of("normal " + mean, Normal.of(mean, sd), NormalDistribution.of(mean, sd));
  }

  private static Specimen truncatedNormal(double mean, double sd, double min, double max) {
    return of(
        "normal from " + min + " to " + max,
        Truncated.of(Normal.of(mean, sd), min, max),
        TruncatedNormalDistribution.of(mean, sd, min, max));
  }

  private static Specimen gamma(double shape, double scale) {
    return of("gamma " + shape, Gamma.of(shape, scale), GammaDistribution.of(shape, scale));
  }

  private static Specimen beta(double a, double b) {
    return of("beta " + a + " " + b, Beta.of(a, b, 0, 1), BetaDistribution.of(a, b));
  }

  private static Specimen stretchedBeta(
      String name, Distribution actual, double a, double b, double min, double max) {
    return new Specimen(
        name,
        actual,
        x -> BetaDistribution.of(a, b).cumulativeProbability((x - min) / (max - min)),
        x -> BetaDistribution.of(b, a).cumulativeProbability((max - x) / (max - min)));
  }

  private static Specimen poisson(double mean) {
    return of("poisson " + mean, Poisson.of(mean), PoissonDistribution.of(mean));
  }

  private static Specimen binomial(int n, double p) {
    return of("binomial " + n, Binomial.of(n, p), BinomialDistribution.of(n, p));
  }

  private static Specimen triangular(double min, double mode, double max) {
    return new Specimen(
        "triangular " + min + " " + mode + " " + max,
        Triangular.of(min, mode, max),
        x -> triangleArea(x - min, mode - min, max - min),
        x -> triangleArea(max - x, max - mode, max - min));
  }

  private static double triangleArea(double x, double mode, double width) {
    if (x <= 0 || x >= width) {
      return x <= 0 ? 0 : 1;
    }
    return x <= mode
        ? x * x / (width * mode)
        : (x * (2 * width - x) - width * mode) / (width * (width - mode));
  }

  /** Inverts the published quantile function by bisection on the logit. */
  private static Specimen metalog(
      double p10, double p50, double p90, double min, double max, DoubleUnaryOperator stretch) {
    double low = stretch.applyAsDouble(p10);
    double a1 = stretch.applyAsDouble(p50);
    double high = stretch.applyAsDouble(p90);
    double a2 = (high - low) / (2 * Math.log(9));
    double a3 = (high + low - 2 * a1) / (0.8 * Math.log(9));
    DoubleUnaryOperator logit =
        x -> {
          double found = 0;
          for (double step = 512; step > 1e-14; step /= 2) {
            double p = 1 / (1 + Math.exp(-found));
            found +=
                a1 + a2 * found + a3 * (p - 0.5) * found < stretch.applyAsDouble(x) ? step : -step;
          }
          return found;
        };
    return new Specimen(
        "metalog " + p10 + " " + p50 + " " + p90,
        Metalog.of(p10, p50, p90, min, max),
        x -> 1 / (1 + Math.exp(-logit.applyAsDouble(x))),
        x -> 1 / (1 + Math.exp(logit.applyAsDouble(x))));
  }

  private static Specimen steps(
      String name, Distribution actual, double[] values, double... weights) {
    DoubleUnaryOperator cdf =
        x -> {
          double below = 0;
          double total = 0;
          for (int i = 0; i < values.length; i++) {
            below += values[i] <= x ? weights[i] : 0;
            total += weights[i];
          }
          return below / total;
        };
    return new Specimen(name, actual, cdf, x -> 1 - cdf.applyAsDouble(x));
  }

  private Specimen mixed(double share, Specimen other) {
    return new Specimen(
        name + " or " + other.name,
        Mixture.of(List.of(actual, other.actual), new double[] {5 * share, 5 * (1 - share)}),
        x -> share * below(x) + (1 - share) * other.below(x),
        x -> share * above(x) + (1 - share) * other.above(x));
  }

  private Specimen truncated(double min, double max) {
    double before = Math.nextDown(min);
    double kept = mass(before, max);
    return new Specimen(
        name + " from " + min + " to " + max,
        Truncated.of(actual, min, max),
        x -> mass(before, Math.clamp(x, before, max)) / kept,
        x -> mass(Math.clamp(x, before, max), max) / kept);
  }

  private double mass(double from, double to) {
    return below(from) > 0.5 ? above(from) - above(to) : below(to) - below(from);
  }

  double below(double x) {
    return cdf.applyAsDouble(x);
  }

  double above(double x) {
    return survival.applyAsDouble(x);
  }

  @Override
  public String toString() {
    return name;
  }
}
