package gpurisk.api;

import gpurisk.analysis.compare.Standing;

/** How one option fares against the others, trial by trial. */
public final class RankedOption {
  private final Standing standing;

  RankedOption(Standing standing) {
    this.standing = standing;
  }

  /** Returns its name in the scenario. */
  public String name() {
    return standing.name();
  }

  /** Returns the output by which it was ranked. */
  public Output measure() {
    return new Output(standing.outcome());
  }

  /** Returns the share of trials in which it is best. A tie is shared. */
  public double chanceBest() {
    return standing.chanceBest();
  }

  /** Returns its mean shortfall against each trial's best option. */
  public double regret() {
    return standing.regret().mean();
  }

  /** Tells whether it is the best, or the trials can't tell its mean from the best one's. */
  public boolean isWithinErrorOfBest() {
    return standing.withinError();
  }
}
