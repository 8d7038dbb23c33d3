package gpurisk.api;

import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
import java.util.OptionalDouble;

/** What one uncertain input does to an output. Correlated inputs share their indices. */
public final class Driver {
  private final Influence input;

  Driver(Influence input) {
    this.input = input;
  }

  /** Returns the variable's name or the field's path. */
  public String path() {
    return input.path();
  }

  /** Returns the output's mean with this input at its P10, and correlated inputs following it. */
  public double meanAtP10() {
    return input.withPartners().low().value();
  }

  /** Returns the output's mean with this input at its P90, likewise. */
  public double meanAtP90() {
    return input.withPartners().high().value();
  }

  /** Returns the output's mean with this input at its P10, and no other input moved. */
  public double meanAtP10Alone() {
    return input.own().low().value();
  }

  /** Returns the output's mean with this input at its P90, and no other input moved. */
  public double meanAtP90Alone() {
    return input.own().high().value();
  }

  /** Returns the share of the output's variance that it explains alone. */
  public double firstOrder() {
    return input.firstOrder().value();
  }

  /** Returns the share that it explains alone and together with others. */
  public double totalOrder() {
    return input.totalOrder().value();
  }

  /**
   * Returns what it is worth to learn it before choosing (EVPPI), if the output is a gain and this
   * was worked out.
   */
  public OptionalDouble valueOfInformation() {
    return input.worth().stream().mapToDouble(Estimate::value).filter(Double::isFinite).findFirst();
  }
}
