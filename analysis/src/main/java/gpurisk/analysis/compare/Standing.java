package gpurisk.analysis.compare;

import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.tally.Summary;

/**
 * How one option fares against the others, trial by trial.
 *
 * @param rented whether this is the added option of renting all the work
 * @param chanceBest the share of trials in which it is best; a tie is shared
 * @param regret its shortfall against each trial's best
 * @param behind its shortfall against the option with the best mean, negative where it is ahead
 * @param chanceBehind the share of trials in which the option with the best mean beats it
 */
public record Standing(
    String name,
    boolean rented,
    OutputSummary outcome,
    double chanceBest,
    Summary regret,
    Summary behind,
    double chanceBehind) {

  /** Tells whether the trials can't tell its mean from the best one. */
  public boolean withinError() {
    return behind.mean() <= behind.meanError();
  }

  public double chanceError() {
    return Summary.shareError(chanceBest, regret.count());
  }
}
