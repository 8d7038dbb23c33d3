package gpurisk.models.ledger;

import gpurisk.engine.graph.Expr;
import java.util.List;
import java.util.function.UnaryOperator;

/** The model's own expressions for a line of its ledger. */
public sealed interface LineSource {
  /** One value. */
  record Once(Expr value) implements LineSource {}

  /** A value in month 0, and one in each month from 1. */
  record Monthly(Expr start, Expr later) implements LineSource {}

  /** A value for each of a trial's events, which follow from its values of some arguments. */
  record Events(List<Expr> arguments, UnaryOperator<double[]> values) implements LineSource {}

  static LineSource once(Expr value) {
    return new Once(value);
  }

  static LineSource monthly(Expr start, Expr later) {
    return new Monthly(start, later);
  }

  /** Returns what is 0 in month 0. */
  static LineSource fromMonthOne(Expr later) {
    return new Monthly(later.graph().constant(0), later);
  }

  /** Returns what is 0 after month 0. */
  static LineSource upFront(Expr start) {
    return new Monthly(start, start.graph().constant(0));
  }
}
