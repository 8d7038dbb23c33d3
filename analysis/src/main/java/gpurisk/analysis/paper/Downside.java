package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluation;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.models.declare.Role;
import java.util.Optional;

/**
 * How badly it can go: by the gain where there is an alternative, and otherwise by the cost.
 *
 * @param chanceOfLoss the share of trials whose gain is below 0
 * @param worstTenth the measure's mean in the worst tenth of trials
 */
public record Downside(
    OutputSummary measure, Optional<Estimate> chanceOfLoss, Estimate worstTenth) {
  /**
   * Returns the mean gain in the trials that lose, which a rare disaster's worst tenth would hide.
   * It is not a number if none does.
   */
  public double meanOfLosses() {
    long losses =
        Math.round(
            chanceOfLoss.map(Estimate::value).orElse(0.0) * (double) measure.summary().count());
    return losses == 0 ? Double.NaN : measure.summary().meanOfLowest(losses);
  }

  /** There is none for a custom model, whose outputs may be costs or gains. */
  public static Optional<Downside> of(Evaluation run) {
    return run.gain()
        .map(
            gain ->
                new Downside(
                    gain,
                    Optional.of(gain.shareBelow(0)),
                    new Estimate(
                        gain.summary().meanBelowP10(), gain.summary().percentileError(10))))
        .or(
            () ->
                run.output(Role.TOTAL_COST)
                    .map(
                        cost ->
                            new Downside(
                                cost,
                                Optional.empty(),
                                new Estimate(
                                    cost.summary().meanAboveP90(),
                                    cost.summary().percentileError(90)))));
  }
}
