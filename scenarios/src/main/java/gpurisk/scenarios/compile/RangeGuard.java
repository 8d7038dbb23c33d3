package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.Unit;
import gpurisk.models.declare.ValueRange;
import gpurisk.problems.Place;

/**
 * Watches an uncertain field for trials outside its range.
 *
 * @param lowest the least value in a trial's months, before clamping
 * @param highest the greatest
 */
public record RangeGuard(
    String path, Place place, ValueRange range, Unit unit, Expr lowest, Expr highest) {
  /** Returns what is not 0 in a trial that crosses an exclusive bound or is not a number. */
  public Expr fault() {
    Expr none = lowest.graph().constant(0);
    Expr low = range.lowInclusive() ? none : lowest.atMost(lowest.graph().constant(range.low()));
    Expr high =
        range.highInclusive() ? none : lowest.graph().constant(range.high()).atMost(highest);
    Bounds bounds = lowest.bounds();
    boolean onlyNaN = range.lowInclusive() && range.highInclusive() && bounds.maybeNaN();
    return onlyNaN ? lowest.equalTo(lowest).subtractedFrom(1) : low.plus(high);
  }

  /** Returns what is not 0 in a trial that is clamped to an inclusive bound. */
  public Expr clamped() {
    Expr none = lowest.graph().constant(0);
    return (range.lowInclusive() ? lowest.below(range.low()) : none)
        .plus(range.highInclusive() ? highest.above(range.high()) : none);
  }
}
