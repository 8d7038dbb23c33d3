package gpurisk.analysis.interval;

import gpurisk.analysis.Evaluator;
import gpurisk.models.checkpoint.BestInterval;
import gpurisk.models.training.TrainingEquations;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.numbers.rootfinder.BrentSolver;

/**
 * The one interval to set before the failure rate is known.
 *
 * @param shortestMinutes the start of the band where waste is within 10% of the least
 * @param longestMinutes its end
 * @param efficiency the mean useful work for the money, at the interval
 */
public record Recommendation(
    double minutes, double shortestMinutes, double longestMinutes, double efficiency) {
  /** Within the band, waste is at most this many times the least. */
  public static final double BAND = 1.1;

  public static Optional<Recommendation> of(Evaluator evaluator, CompiledScenario compiled) {
    return compiled
        .equations()
        .failures()
        .map(failures -> of(MeanEfficiency.of(evaluator, compiled.equations(), failures)));
  }

  /** Returns the minutes that {@code optimal} means, if the plan is still waiting for them. */
  public static OptionalDouble toSettle(Evaluator evaluator, CompiledScenario compiled) {
    return compiled.equations() instanceof TrainingEquations training && training.isUnsettled()
        ? OptionalDouble.of(
            60 * PlayedEfficiency.of(evaluator, training, training.failures().orElseThrow()).best())
        : OptionalDouble.empty();
  }

  public static Recommendation of(MeanEfficiency mean) {
    double best = mean.best();
    double efficiency = mean.at(best);
    double least = 1 - BAND * (1 - efficiency);
    return new Recommendation(
        60 * best,
        60 * edge(mean, least, best, mean.shortest()),
        60 * edge(mean, least, best, Math.max(best, BestInterval.LONGEST_HOURS)),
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

  /** Returns where efficiency falls to {@code least} on the way from the best to a bound. */
  private static double edge(MeanEfficiency mean, double least, double best, double bound) {
    double inside = best;
    while (inside != bound) {
      double next = bound > best ? Math.min(2 * inside, bound) : Math.max(inside / 2, bound);
      if (mean.at(next) < least) {
        return new BrentSolver(mean.tolerance(), 1e-12, 0)
            .findRoot(t -> mean.at(t) - least, Math.min(inside, next), Math.max(inside, next));
      }
      inside = next;
    }
    return bound;
  }
}
