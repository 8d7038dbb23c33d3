package gpurisk.engine.graph;

/**
 * The arithmetic of a graph. {@link #apply} is the definition that every kernel must match bit for
 * bit. Every operation passes "not a number" on, except from the branch that a select leaves.
 */
public enum Op {
  COPY(1),
  ADD(2),
  SUBTRACT(2),
  MULTIPLY(2),
  DIVIDE(2),
  MIN(2),
  MAX(2),
  /** a * b + c, rounded twice. */
  MULTIPLY_ADD(3),
  ABS(1),
  SIGN(1),
  SQRT(1),
  EXP(1),
  LN(1),
  POWER(2),
  SIN(1),
  COS(1),
  CEIL(1),
  FLOOR(1),
  /** The remainder with the sign of the divisor, as in a spreadsheet. */
  MOD(2),
  LESS(2),
  AT_MOST(2),
  EQUAL(2),
  /** b where a is not 0, otherwise c. */
  SELECT(3);

  private final int arity;

  Op(int arity) {
    this.arity = arity;
  }

  public int arity() {
    return arity;
  }

  /** Returns the result for one trial. Arguments past the arity are ignored. */
  public double apply(double a, double b, double c) {
    return switch (this) {
      case COPY -> a;
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case MULTIPLY_ADD -> a * b + c;
      case ABS -> Math.abs(a);
      case SIGN -> Math.signum(a);
      case SQRT -> Math.sqrt(a);
      case EXP -> FastExp.of(a);
      case LN -> Math.log(a);
      case POWER -> Double.isNaN(a) ? a : Math.pow(a, b);
      case SIN -> Math.sin(a);
      case COS -> Math.cos(a);
      case CEIL -> Math.ceil(a);
      case FLOOR -> Math.floor(a);
      case MOD -> a - b * Math.floor(a / b);
      case LESS -> a < b ? 1 : a >= b ? 0 : Double.NaN;
      case AT_MOST -> a <= b ? 1 : a > b ? 0 : Double.NaN;
      case EQUAL -> a == b ? 1 : a < b || a > b ? 0 : Double.NaN;
      case SELECT -> Double.isNaN(a) ? a : a != 0 ? b : c;
    };
  }
}
