package gpurisk.analysis;

import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.tally.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A number that sums up one output's trials.
 *
 * @param key its name in results and conditions
 * @param error gives the half-width of its 95% interval, if results state one
 */
public record Statistic(
    String key,
    ToDoubleFunction<OutputSummary> value,
    Optional<ToDoubleFunction<OutputSummary>> error) {
  public static final Statistic MEAN =
      new Statistic(
          "mean", output -> output.summary().mean(), Optional.of(OutputSummary::meanError));

  /** The mean, P10, P50 and P90, which are those with a stated error. */
  public static final List<Statistic> BRIEF =
      List.of(MEAN, percentile(10), percentile(50), percentile(90));

  /** Returns all that a run reports, with these percentiles. */
  public static List<Statistic> all(List<Double> percentiles) {
    List<Statistic> all =
        new ArrayList<>(
            List.of(MEAN, of("sd", Summary::sd), of("min", Summary::min), of("max", Summary::max)));
    percentiles.forEach(percent -> all.add(percentile(percent)));
    all.add(of("mean_below_p10", Summary::meanBelowP10));
    all.add(of("mean_above_p90", Summary::meanAboveP90));
    return all;
  }

  /** Returns a percentile with its error, whether or not a run states that. */
  public static Statistic withError(double percent) {
    return new Statistic(
        OutputSummary.key(percent),
        output -> output.summary().percentile(percent),
        Optional.of(output -> output.summary().percentileError(percent)));
  }

  private static Statistic percentile(double percent) {
    return percent == 10 || percent == 50 || percent == 90
        ? withError(percent)
        : of(OutputSummary.key(percent), summary -> summary.percentile(percent));
  }

  private static Statistic of(String key, ToDoubleFunction<Summary> value) {
    return new Statistic(key, output -> value.applyAsDouble(output.summary()), Optional.empty());
  }
}
