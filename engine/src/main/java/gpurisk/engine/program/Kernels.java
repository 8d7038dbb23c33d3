package gpurisk.engine.program;

import gpurisk.engine.graph.FastExp;
import gpurisk.engine.graph.Op;
import java.util.Arrays;

/**
 * One plain loop for each operation. Each is a method of its own so that the JIT compiles it early
 * and vectorises it. A target may be an operand too, except for {@code EXP}.
 */
final class Kernels {
  private Kernels() {}

  /** Tells whether an operand may be one number in place of a column. */
  static boolean takesScalar(Op op, int position) {
    return switch (op) {
      case ADD, MULTIPLY, MIN, MAX -> position == 1;
      case SUBTRACT -> position == 0;
      default -> false;
    };
  }

  static void run(Step.Compute step, double[][] columns, double[] scalars, int n) {
    double[] to = columns[step.target()];
    if (step.a() < 0) {
      if (step.op() == Op.COPY) {
        Arrays.fill(to, 0, n, scalars[~step.a()]);
      } else {
        subtract(to, scalars[~step.a()], columns[step.b()], n);
      }
    } else if (step.b() < 0) {
      withScalar(step.op(), to, columns[step.a()], scalars[~step.b()], n);
    } else {
      withColumns(step.op(), to, columns[step.a()], columns[step.b()], columns[step.c()], n);
    }
  }

  private static void withScalar(Op op, double[] to, double[] a, double b, int n) {
    switch (op) {
      case ADD -> add(to, a, b, n);
      case MULTIPLY -> multiply(to, a, b, n);
      case MIN -> min(to, a, b, n);
      case MAX -> max(to, a, b, n);
      default -> throw new IllegalArgumentException(op + " takes no scalar");
    }
  }

  private static void withColumns(Op op, double[] to, double[] a, double[] b, double[] c, int n) {
    switch (op) {
      case COPY -> System.arraycopy(a, 0, to, 0, n);
      case ADD -> add(to, a, b, n);
      case SUBTRACT -> subtract(to, a, b, n);
      case MULTIPLY -> multiply(to, a, b, n);
      case DIVIDE -> divide(to, a, b, n);
      case MIN -> min(to, a, b, n);
      case MAX -> max(to, a, b, n);
      case MULTIPLY_ADD -> multiplyAdd(to, a, b, c, n);
      case ABS -> abs(to, a, n);
      case SIGN -> sign(to, a, n);
      case EXP -> exp(to, a, n);
      case LN -> ln(to, a, n);
      case CEIL -> ceil(to, a, n);
      case LESS -> less(to, a, b, n);
      case AT_MOST -> atMost(to, a, b, n);
      case EQUAL -> equal(to, a, b, n);
      case SELECT -> select(to, a, b, c, n);
      default -> any(op, to, a, b, c, n);
    }
  }

  private static void add(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] + b[i];
    }
  }

  private static void add(double[] to, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] + b;
    }
  }

  private static void subtract(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] - b[i];
    }
  }

  private static void subtract(double[] to, double a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a - b[i];
    }
  }

  private static void multiply(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] * b[i];
    }
  }

  private static void multiply(double[] to, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] * b;
    }
  }

  private static void divide(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] / b[i];
    }
  }

  private static void min(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.min(a[i], b[i]);
    }
  }

  private static void min(double[] to, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.min(a[i], b);
    }
  }

  private static void max(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.max(a[i], b[i]);
    }
  }

  private static void max(double[] to, double[] a, double b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.max(a[i], b);
    }
  }

  private static void multiplyAdd(double[] to, double[] a, double[] b, double[] c, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] * b[i] + c[i];
    }
  }

  private static void abs(double[] to, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.abs(a[i]);
    }
  }

  private static void sign(double[] to, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.signum(a[i]);
    }
  }

  private static void ln(double[] to, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.log(a[i]);
    }
  }

  private static void ceil(double[] to, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Math.ceil(a[i]);
    }
  }

  private static void less(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] < b[i] ? 1 : a[i] >= b[i] ? 0 : Double.NaN;
    }
  }

  private static void atMost(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] <= b[i] ? 1 : a[i] > b[i] ? 0 : Double.NaN;
    }
  }

  private static void equal(double[] to, double[] a, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = a[i] == b[i] ? 1 : a[i] < b[i] || a[i] > b[i] ? 0 : Double.NaN;
    }
  }

  private static void select(double[] to, double[] a, double[] b, double[] c, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = Double.isNaN(a[i]) ? a[i] : a[i] != 0 ? b[i] : c[i];
    }
  }

  private static void reduce(double[] to, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = FastExp.remainder(a[i], a[i] * FastExp.LOG2_E + FastExp.ROUNDER);
    }
  }

  private static void nearZero(double[] to, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = FastExp.nearZero(a[i]);
    }
  }

  /** Three loops, because the JIT vectorises only short ones with no moves of bits. */
  private static void exp(double[] to, double[] a, int n) {
    reduce(to, a, n);
    nearZero(to, to, n);
    scale(to, a, n);
  }

  private static void scale(double[] to, double[] a, int n) {
    for (int i = 0; i < n; i++) {
      double x = a[i];
      to[i] =
          Math.abs(x) <= FastExp.PLAIN_RANGE
              ? to[i] * FastExp.powerOfTwo(x * FastExp.LOG2_E + FastExp.ROUNDER)
              : FastExp.of(x);
    }
  }

  private static void any(Op op, double[] to, double[] a, double[] b, double[] c, int n) {
    for (int i = 0; i < n; i++) {
      to[i] = op.apply(a[i], b[i], c[i]);
    }
  }
}
