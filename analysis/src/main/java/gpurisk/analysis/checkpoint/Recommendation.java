package gpurisk.analysis.checkpoint;

import gpurisk.analysis.Study;
import gpurisk.models.checkpoint.BestInterval;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.Plan;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/**
 * The one interval to set before the failure rate is known.
 *
 * @param shortestMinutes the start of the band where waste is within 10% of the least
 * @param longestMinutes its end
 * @param efficiency the mean useful work for the money, at the interval
 */
public record Recommendation(
    double minutes, double shortestMinutes, double longestMinutes, double efficiency) {
  static final double BAND = 1.1;

  private static final int SCAN_POINTS = 32;
  private static final int SCAN_TRIALS = 2048;

  public static Optional<Recommendation> of(Study study, Plan plan) {
    return plan.equations().failures().map(failures -> of(new MeanEfficiency(study, failures)));
  }

  static Recommendation of(MeanEfficiency mean) {
    double best = best(mean);
    double efficiency = mean.at(best);
    double least = 1 - BAND * (1 - efficiency);
    return new Recommendation(
        60 * best,
        60 * edge(mean::at, least, best, mean.shortest()),
        60 * edge(mean::at, least, best, Math.max(best, BestInterval.LONGEST_HOURS)),
        efficiency);
  }

  public Map<String, Object> figures() {
    return Figures.of(
        "recommended_minutes",
        minutes,
        "band_minutes",
        List.of(shortestMinutes, longestMinutes),
        "efficiency",
        efficiency);
  }

  /** Scans first, because a mixture of failure rates can give the curve more than one peak. */
  private static double best(MeanEfficiency mean) {
    DoubleSummaryStatistics own = mean.ownBest();
    double low = Math.log(own.getMin());
    double high = Math.log(own.getMax());
    if (!(high - low > 1e-9)) {
      return own.getMax();
    }
    double start = low;
    double peak = -1;
    for (int i = 0; i <= SCAN_POINTS; i++) {
      double x = Math.min(low + (high - low) * i / SCAN_POINTS, high);
      double efficiency = mean.over(SCAN_TRIALS, Math.exp(x));
      if (efficiency > peak) {
        peak = efficiency;
        start = x;
      }
    }
    return Math.exp(
        new BrentOptimizer(1e-12, 1e-5)
            .optimize(
                new MaxEval(200),
                new UnivariateObjectiveFunction(x -> mean.at(Math.exp(x))),
                GoalType.MAXIMIZE,
                new SearchInterval(low, high, start))
            .getPoint());
  }

  /** Returns where efficiency falls to {@code least} on the way from the best to a bound. */
  private static double edge(
      DoubleUnaryOperator efficiency, double least, double best, double bound) {
    double inside = best;
    while (inside != bound) {
      double next = bound > best ? Math.min(2 * inside, bound) : Math.max(inside / 2, bound);
      if (efficiency.applyAsDouble(next) < least) {
        return new BrentSolver(1e-5, 1e-12, 0)
            .solve(
                200,
                t -> efficiency.applyAsDouble(t) - least,
                Math.min(inside, next),
                Math.max(inside, next));
      }
      inside = next;
    }
    return bound;
  }
}
