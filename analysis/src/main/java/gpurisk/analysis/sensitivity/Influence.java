package gpurisk.analysis.sensitivity;

import gpurisk.analysis.trials.Estimate;
import gpurisk.models.declare.Unit;
import java.util.List;
import java.util.Optional;

/**
 * What one input does to the output.
 *
 * @param unit the input's own
 * @param p10 the input where it is held low: its mean over the months, with any other input in its
 *     formula at the median. The randomness of failures is measured in the run's days.
 * @param low the output's mean with the input there
 * @param group the correlated inputs whose indices these are, or this one alone
 * @param firstOrder the share of the output's variance that the group explains alone
 * @param totalOrder the share that it explains alone and together with others
 * @param worth the value of learning it before choosing, if the output is a gain
 */
public record Influence(
    String path,
    Unit unit,
    double p10,
    double p90,
    Estimate low,
    Estimate high,
    List<String> group,
    Estimate firstOrder,
    Estimate totalOrder,
    Optional<Estimate> worth) {

  /** Returns the length of its bar in the tornado. */
  public double swing() {
    return Math.abs(high.value() - low.value());
  }
}
