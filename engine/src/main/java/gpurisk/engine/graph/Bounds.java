package gpurisk.engine.graph;

/**
 * What is known of a value before any trial is run. It lets the graph drop the range checks and
 * clamps that can never act. Rounding keeps order, so the ends need no slack for exact operations.
 *
 * @param low no trial is below this
 * @param high no trial is above this
 * @param maybeNaN whether some trial might not be a number
 */
public record Bounds(double low, double high, boolean maybeNaN) {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  public static final Bounds UNKNOWN = new Bounds(-INFINITY, INFINITY, true);

  public static Bounds of(double low, double high) {
    return low <= high ? new Bounds(low, high, false) : UNKNOWN;
  }

  /** Returns the bounds of a function that is monotone only up to a small error. */
  public static Bounds around(double low, double high) {
    return of(low - 1e-7 * Math.abs(low), high + 1e-7 * Math.abs(high));
  }

  /** Tells whether every trial is a number between these, inclusive. */
  public boolean within(double least, double most) {
    return !maybeNaN && low >= least && high <= most;
  }

  public boolean finite() {
    return within(-Double.MAX_VALUE, Double.MAX_VALUE);
  }

  boolean holdsZero() {
    return low <= 0 && high >= 0;
  }

  public Bounds union(Bounds other) {
    return new Bounds(
        Math.min(low, other.low), Math.max(high, other.high), maybeNaN || other.maybeNaN);
  }

  private Bounds orNaN(boolean maybe) {
    return maybe ? new Bounds(low, high, true) : this;
  }

  /** Returns the bounds of an operation's result. Arguments past its arity repeat the first. */
  public static Bounds after(Op op, Bounds a, Bounds b, Bounds c) {
    boolean finite = a.finite() && b.finite();
    Bounds result =
        switch (op) {
          case COPY -> a;
          case ADD, SUBTRACT, MULTIPLY -> finite ? corners(op, a, b) : UNKNOWN;
          case DIVIDE -> finite && !b.holdsZero() ? corners(op, a, b) : UNKNOWN;
          case MIN, MAX, CEIL, FLOOR, SIGN -> corners(op, a, b);
          case MULTIPLY_ADD -> after(Op.ADD, after(Op.MULTIPLY, a, b, a), c, c);
          case ABS -> corners(op, a, a).union(a.holdsZero() ? of(0, 0) : corners(op, a, a));
          case SQRT -> of(Math.sqrt(a.low), Math.sqrt(a.high));
          case EXP, LN -> around(op.apply(a.low, 0, 0), op.apply(a.high, 0, 0));
          case POWER -> finite && a.low > 0 ? power(a, b) : UNKNOWN;
          case SIN, COS -> finite ? of(-1, 1) : UNKNOWN;
          case MOD -> UNKNOWN;
          case LESS, AT_MOST -> corners(op, a, b);
          case EQUAL -> of(0, a.high < b.low || b.high < a.low ? 0 : 1);
          case SELECT -> b.union(c);
        };
    return result.orNaN(a.maybeNaN || b.maybeNaN || c.maybeNaN);
  }

  /** Powers keep order about 1, so a share raised to an age needs no clamp. */
  private static Bounds power(Bounds base, Bounds exponent) {
    Bounds exact = corners(Op.POWER, base, exponent);
    Bounds loose = around(exact.low, exact.high);
    return (base.high <= 1 && exponent.low >= 0 ? of(loose.low, Math.min(loose.high, 1)) : loose)
        .orNaN(exact.maybeNaN);
  }

  private static Bounds corners(Op op, Bounds a, Bounds b) {
    double p = op.apply(a.low, b.low, 0);
    double q = op.apply(a.low, b.high, 0);
    double r = op.apply(a.high, b.low, 0);
    double s = op.apply(a.high, b.high, 0);
    return of(Math.min(Math.min(p, q), Math.min(r, s)), Math.max(Math.max(p, q), Math.max(r, s)));
  }
}
