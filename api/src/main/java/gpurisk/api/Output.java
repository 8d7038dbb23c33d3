package gpurisk.api;

import gpurisk.analysis.trials.OutputSummary;
import gpurisk.problems.Code;

/**
 * One output's spread over the trials, in the scenario's currency or the unit in its name.
 *
 * <p>"Never" is positive infinity. A figure that the JSON gives as null is not finite here. An
 * error is the half-width of a 95% interval, for sampling and storage error.
 */
public final class Output {
  private final OutputSummary outcome;

  Output(OutputSummary outcome) {
    this.outcome = outcome;
  }

  /** Returns its key in the JSON. */
  public String name() {
    return outcome.name();
  }

  /** Tells whether it is a comparison, 0 or 1 in each trial, whose mean is so a probability. */
  public boolean isProbability() {
    return outcome.isProbability();
  }

  /** Returns the mean of all trials. */
  public double mean() {
    return outcome.summary().mean();
  }

  /** Returns the error of {@link #mean}. */
  public double meanError() {
    return outcome.meanError();
  }

  /** Returns the standard deviation, dividing by one less than the trials. */
  public double sd() {
    return outcome.summary().sd();
  }

  /** Returns the least value of any trial. */
  public double min() {
    return outcome.summary().min();
  }

  /** Returns the greatest value of any trial. */
  public double max() {
    return outcome.summary().max();
  }

  /**
   * Returns the value that this percentage of trials do not exceed. A P90 cost is the high one.
   *
   * @param percent 90 for P90, not 0.9
   * @throws InvalidInputException unless it is above 0 and below 100
   */
  public double percentile(double percent) {
    return outcome.summary().percentile(checked(percent));
  }

  /**
   * Returns the error of {@link #percentile}.
   *
   * @throws InvalidInputException unless the percentage is above 0 and below 100
   */
  public double percentileError(double percent) {
    return outcome.summary().percentileError(checked(percent));
  }

  @Override
  public String toString() {
    return name()
        + " "
        + "{mean="
        + mean()
        + ", p10="
        + percentile(10)
        + ", p50="
        + percentile(50)
        + ", p90="
        + percentile(90)
        + "}";
  }

  private double checked(double percent) {
    if (!(percent > 0 && percent < 100)) {
      throw InvalidInputException.of(
          Code.INVALID_ARGUMENT,
          name(),
          "found " + percent + ", but a percentile must be above 0 and below 100");
    }
    return percent;
  }
}
