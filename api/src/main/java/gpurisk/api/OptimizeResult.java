package gpurisk.api;

import gpurisk.analysis.optimize.Optimum;
import gpurisk.reports.json.OptimizeJson;
import gpurisk.reports.optimize.OptimizeReport;
import java.util.Collections;
import java.util.Map;

/**
 * The best plan that a search found. Its JSON also has what is nearly as good, and the frontier.
 */
public final class OptimizeResult extends Answer {
  private final Optimum found;

  OptimizeResult(Optimum found) {
    super(
        found.warnings(), () -> OptimizeJson.OPTIMIZE.tree(found), () -> OptimizeReport.of(found));
    this.found = found;
  }

  /**
   * Returns each path's value as a formula, for {@link Scenario#with(String, String)}. If no plan
   * meets the conditions, it is the nearest's.
   */
  public Map<String, String> best() {
    return Collections.unmodifiableMap(found.formulas());
  }

  /** Tells whether that plan met every condition in the search. */
  public boolean feasible() {
    return found.isFeasible();
  }

  /** Returns its objective, measured on fresh draws. */
  public double value() {
    return found.confirmed().objective().value();
  }
}
