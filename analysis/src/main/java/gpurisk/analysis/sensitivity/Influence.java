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
 * @param compound whether its formula has such other inputs, so that its whole range is wider
 * @param own the output's means with only this input moved
 * @param withPartners the same, with correlated inputs following it
 * @param group the correlated inputs whose indices these are, or this one alone
 * @param firstOrder the share of the output's variance that the group explains alone
 * @param totalOrder the share that it explains alone and together with others
 * @param weight its part of that share, going by the swings that the members make by themselves
 * @param worth the value of learning it before choosing, if the output is a gain
 */
public record Influence(
    String path,
    Unit unit,
    double p10,
    double p90,
    boolean compound,
    Swing own,
    Swing withPartners,
    List<String> group,
    Estimate firstOrder,
    Estimate totalOrder,
    double weight,
    Optional<Estimate> worth) {
  /** The output's mean with an input held at its P10, and at its P90. */
  public record Swing(Estimate low, Estimate high) {
    public double width() {
      return Math.abs(high.value() - low.value());
    }
  }

  /** Returns the length of its bar in the tornado. */
  public double swing() {
    return own.width();
  }

  public boolean isCorrelated() {
    return group.size() > 1;
  }
}
