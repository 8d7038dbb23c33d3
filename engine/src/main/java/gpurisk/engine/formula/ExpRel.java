package gpurisk.engine.formula;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.FastExp;

/** Functions built from the graph's own operations. */
public final class ExpRel {
  private ExpRel() {}

  /** Returns (exp(x) - 1) / x, which is 1 at 0 and loses no digits near it. */
  public static Expr exprel(Expr x) {
    Expr square = x.times(x);
    Expr even = square.times(30).plus(3360).times(square).plus(30240);
    Expr odd = square.plus(420).times(square).plus(15120);
    Expr pade = odd.times(2).dividedBy(even.minus(odd.times(x)));
    return square.below(0.1).select(pade, x.exp().minus(1).dividedBy(x));
  }

  /** The same for one number. */
  public static double exprel(double x) {
    return x * x < 0.1 ? nearZero(x) : (FastExp.of(x) - 1) / x;
  }

  /** The same for the first so many of an array. */
  public static void exprel(double[] x, double[] results, int count) {
    for (int i = 0; i < count; i++) {
      results[i] = nearZero(x[i]);
    }
    for (int i = 0; i < count; i++) {
      if (!(x[i] * x[i] < 0.1)) {
        results[i] = exprel(x[i]);
      }
    }
  }

  private static double nearZero(double x) {
    double square = x * x;
    double odd = (square + 420) * square + 15120;
    return 2 * odd / ((square * 30 + 3360) * square + 30240 - odd * x);
  }
}
