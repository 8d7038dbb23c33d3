package gpurisk.models;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;

/** Treats as whole what only binary rounding keeps from being so, such as 1.1 * 100. */
public final class WholeNumbers {
  private static final double RELATIVE = 1e-14;

  /** Keeps the allowance far below 1 for the largest numbers. */
  private static final double MOST = 1e-6;

  private WholeNumbers() {}

  /** Returns the whole number that a constant all but equals, and anything else as it is. */
  public static Expr snapped(Expr x) {
    return x.isConstant() && Math.abs(x.value() - Math.rint(x.value())) < allowance(x).value()
        ? x.graph().constant(Math.rint(x.value()))
        : x;
  }

  public static Expr ceil(Expr x) {
    return x.minus(allowance(x)).then(Op.CEIL);
  }

  public static Expr floor(Expr x) {
    return x.plus(allowance(x)).then(Op.FLOOR);
  }

  private static Expr allowance(Expr x) {
    return x.then(Op.ABS).times(RELATIVE).min(MOST);
  }
}
