package gpurisk.api;

import gpurisk.analysis.interval.Recommendation;

/**
 * The one interval to set before the failure rate is known, and the band around it where waste is
 * within 10% of the least.
 */
public final class CheckpointAdvice {
  private final Recommendation advice;

  CheckpointAdvice(Recommendation advice) {
    this.advice = advice;
  }

  /** Returns the minutes of work between checkpoints. */
  public double recommendedMinutes() {
    return advice.minutes();
  }

  /** Returns the start of the band. */
  public double shortestMinutes() {
    return advice.shortestMinutes();
  }

  /** Returns the end of the band. */
  public double longestMinutes() {
    return advice.longestMinutes();
  }

  /** Returns the mean useful work for the money at the recommended interval, from 0 to 1. */
  public double efficiency() {
    return advice.efficiency();
  }

  @Override
  public String toString() {
    return "checkpoint every " + recommendedMinutes() + " minutes";
  }
}
