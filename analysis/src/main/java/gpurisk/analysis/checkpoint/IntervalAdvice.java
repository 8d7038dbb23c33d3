package gpurisk.analysis.checkpoint;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.interval.Waste;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How often to save, and how much it matters.
 *
 * @param standalone whether arguments gave the job, so that there is no scenario to name
 * @param best the waste at the recommended interval
 * @param mtbfHours the job's, at the mean failure rate
 * @param curve the waste at intervals on either side, ascending
 * @param steps the interval in training steps, if the length of one is known
 * @param current the scenario's own interval, if it is a constant
 */
public record IntervalAdvice(
    ScenarioFacts scenario,
    RunSettings settings,
    boolean standalone,
    Method method,
    Recommendation recommendation,
    Waste best,
    double mtbfHours,
    double youngMinutes,
    double dalyMinutes,
    List<Waste> curve,
    List<AtRate> otherRates,
    OptionalLong steps,
    Optional<CurrentInterval> current,
    List<Diagnostic> warnings)
    implements Findings {

  /** How the answer was found. */
  public enum Method {
    /** The closed form, on constants. */
    EXACT,
    /** The closed form, averaged over trials. */
    SAMPLED,
    /** Runs played out, because faults come in bursts. */
    PLAYED
  }

  /**
   * The answer if failures came {@code factor} times as often.
   *
   * @param minutes the interval to recommend then
   * @param waste at that interval
   * @param wasteIfKept at the interval that is recommended now
   */
  public record AtRate(double factor, double minutes, double waste, double wasteIfKept) {}

  public IntervalAdvice with(List<Diagnostic> others) {
    return new IntervalAdvice(
        scenario,
        settings,
        standalone,
        method,
        recommendation,
        best,
        mtbfHours,
        youngMinutes,
        dalyMinutes,
        curve,
        otherRates,
        steps,
        current,
        others);
  }
}
