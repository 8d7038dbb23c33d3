package gpurisk.records.fit;

import gpurisk.records.fit.FormulaWriter.Support;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;

/** The families that values are tried against. Each has two parameters, so likelihoods compare. */
enum CandidateFamily {
  NORMAL,
  LOGNORMAL,
  GAMMA,
  WEIBULL,
  BETA,
  UNIFORM;

  /** In small samples the uniform wins by hugging the extremes, whatever they came from. */
  private static final int FEWEST_FOR_UNIFORM = 30;

  /** Below this ratio of range to mean, the skewed families are all but normal. */
  private static final double NARROW = 0.02;

  String callName() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean suits(double[] sorted, Support support) {
    double least = sorted[0];
    double most = sorted[sorted.length - 1];
    boolean skewable = least > 0 && most - least > NARROW * mean(sorted, x -> x);
    return switch (this) {
      case NORMAL -> true;
      case LOGNORMAL, GAMMA, WEIBULL -> skewable;
      case BETA -> skewable && support == Support.SHARE && most < 1;
      case UNIFORM -> sorted.length >= FEWEST_FOR_UNIFORM;
    };
  }

  /** Returns the member of the family under which the values are likeliest. */
  ContinuousDistribution fit(double[] sorted) {
    return switch (this) {
      case NORMAL -> NormalDistribution.of(mean(sorted, x -> x), sd(sorted, x -> x));
      case LOGNORMAL ->
          LogNormalDistribution.of(mean(sorted, StrictMath::log), sd(sorted, StrictMath::log));
      case GAMMA -> gamma(sorted);
      case WEIBULL -> weibull(sorted);
      case BETA -> beta(sorted);
      case UNIFORM -> {
        double margin = (sorted[sorted.length - 1] - sorted[0]) / (sorted.length - 1);
        yield UniformContinuousDistribution.of(
            sorted[0] - margin, sorted[sorted.length - 1] + margin);
      }
    };
  }

  static WeibullDistribution weibull(double[] sorted) {
    double most = sorted[sorted.length - 1];
    double[] logs = Arrays.stream(sorted).map(x -> StrictMath.log(x / most)).toArray();
    double meanLog = mean(logs, x -> x);
    double shape =
        root(
            k ->
                mean(logs, x -> x * StrictMath.exp(k * x)) / mean(logs, x -> StrictMath.exp(k * x))
                    - 1 / k
                    - meanLog);
    return WeibullDistribution.of(
        shape, most * StrictMath.pow(mean(logs, x -> StrictMath.exp(shape * x)), 1 / shape));
  }

  private static ContinuousDistribution gamma(double[] values) {
    double mean = mean(values, x -> x);
    double gap = StrictMath.log(mean) - mean(values, StrictMath::log);
    double shape = root(k -> gap - StrictMath.log(k) + Gamma.digamma(k));
    return GammaDistribution.of(shape, mean / shape);
  }

  /**
   * For a given sum of the two parameters each has its own equation, so the search is over the sum.
   */
  private static ContinuousDistribution beta(double[] values) {
    double logs = mean(values, StrictMath::log);
    double complements = mean(values, x -> StrictMath.log1p(-x));
    double sum = root(s -> 1 - (parameter(s, logs) + parameter(s, complements)) / s);
    return BetaDistribution.of(parameter(sum, logs), parameter(sum, complements));
  }

  private static double parameter(double sum, double meanLog) {
    return root(a -> Gamma.digamma(a) - Gamma.digamma(sum) - meanLog);
  }

  /**
   * Finds where a function of a positive shape turns positive, or the end of the search's range.
   */
  private static double root(DoubleUnaryOperator function) {
    double low = -7;
    double high = 14;
    DoubleUnaryOperator ofLog = x -> function.applyAsDouble(StrictMath.exp(x));
    if (ofLog.applyAsDouble(low) >= 0 || ofLog.applyAsDouble(high) <= 0) {
      return StrictMath.exp(ofLog.applyAsDouble(high) <= 0 ? high : low);
    }
    return StrictMath.exp(new BrentSolver(1e-10).solve(1000, ofLog::applyAsDouble, low, high));
  }

  static double mean(double[] values, DoubleUnaryOperator of) {
    double sum = 0;
    for (double value : values) {
      sum += of.applyAsDouble(value);
    }
    return sum / values.length;
  }

  /** Divides by n, as the likelihood does. */
  static double sd(double[] values, DoubleUnaryOperator of) {
    double mean = mean(values, of);
    return Math.sqrt(
        mean(values, x -> (of.applyAsDouble(x) - mean) * (of.applyAsDouble(x) - mean)));
  }
}
