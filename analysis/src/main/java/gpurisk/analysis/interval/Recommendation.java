package gpurisk.analysis.interval;

import gpurisk.analysis.trials.TrialSource;
import gpurisk.models.Equations;
import gpurisk.models.checkpoint.BestInterval;
import java.util.Optional;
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

  /** Returns it for a scenario with failures, unless the run is for only some outputs. */
  public static Optional<Recommendation> of(TrialSource source, Equations equations) {
    return equations
        .failures()
        .filter(_ -> source.settings().only().isEmpty())
        .map(failures -> of(MeanEfficiency.of(source, equations, failures)));
  }

  /** Returns the minutes that {@code optimal} means for a run that awaits a search for them. */
  public static double search(TrialSource source, Equations equations) {
    return 60 * MeanEfficiency.of(source, equations, equations.failures().orElseThrow()).best();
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
