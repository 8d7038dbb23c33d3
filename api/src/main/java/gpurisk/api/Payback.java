package gpurisk.api;

import gpurisk.analysis.trials.PaybackCurve;
import gpurisk.problems.Code;

/** The chance that a cluster pays for itself. Every chance is a share of all trials, 0 to 1. */
public final class Payback {
  private final PaybackCurve payback;

  Payback(PaybackCurve payback) {
    this.payback = payback;
  }

  /** Returns the chance of payback within the horizon. */
  public double probability() {
    return payback.probability();
  }

  /** Returns the half-width of a 95% interval for {@link #probability}. It is never 0. */
  public double error() {
    return payback.error();
  }

  /** Returns the last month that was simulated. */
  public int horizonMonths() {
    return payback.byMonth().size();
  }

  /**
   * Returns the chance of payback by the end of a month.
   *
   * @throws InvalidInputException unless the month is from 1 to {@link #horizonMonths}
   */
  public double probabilityByMonth(int month) {
    if (month < 1 || month > horizonMonths()) {
      throw InvalidInputException.of(
          Code.INVALID_ARGUMENT,
          "payback",
          "found month " + month + ", but they run from 1 to " + horizonMonths());
    }
    return payback.byMonth().get(month - 1);
  }

  @Override
  public String toString() {
    return "payback " + probability() + " ± " + error();
  }
}
