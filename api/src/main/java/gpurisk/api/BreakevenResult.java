package gpurisk.api;

import gpurisk.analysis.breakeven.BreakevenCurve;
import gpurisk.analysis.breakeven.Crossing;
import gpurisk.reports.breakeven.BreakevenReport;
import gpurisk.reports.json.BreakevenJson;
import java.util.List;
import java.util.OptionalDouble;

/** Where a condition turns as one input varies. */
public final class BreakevenResult extends Answer {
  private final BreakevenCurve found;

  BreakevenResult(BreakevenCurve found) {
    super(
        found.warnings(),
        () -> BreakevenJson.BREAKEVEN.tree(found),
        () -> BreakevenReport.of(found));
    this.found = found;
  }

  /** Returns the turn that is nearest to the scenario's own value, if there is any. */
  public OptionalDouble value() {
    return found.nearest().stream().mapToDouble(Crossing::value).findFirst();
  }

  /**
   * Says where the condition holds: {@code above} or {@code below} that value, or else {@code
   * everywhere} or {@code nowhere}.
   */
  public String holds() {
    return found.side();
  }

  /** Returns every turn that was found, ascending. */
  public List<Double> crossings() {
    return found.crossings().stream().map(Crossing::value).toList();
  }
}
