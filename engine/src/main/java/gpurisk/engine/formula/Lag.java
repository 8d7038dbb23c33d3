package gpurisk.engine.formula;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.Arrays;
import java.util.List;

/** Remembers a monthly value, to give it back a number of months later. */
final class Lag implements Routine {
  private final double[][] ring;

  Lag(int depth) {
    ring = new double[depth + 1][0];
  }

  static boolean valid(double months) {
    return months >= 0 && months == Math.rint(months);
  }

  @Override
  public void apply(double[][] arguments, double[][] results, int count, int month) {
    int now = month % ring.length;
    if (ring[now].length < count) {
      ring[now] = Arrays.copyOf(arguments[0], count);
    } else {
      System.arraycopy(arguments[0], 0, ring[now], 0, count);
    }
    for (int i = 0; i < count; i++) {
      double months = arguments[1][i];
      results[0][i] =
          valid(months) ? ring[(int) Math.max(month - months, 1) % ring.length][i] : Double.NaN;
    }
  }

  @Override
  public boolean monthly() {
    return true;
  }

  @Override
  public Bounds bounds(List<Expr> arguments) {
    Expr months = arguments.get(1);
    return months.isConstant() && valid(months.value())
        ? arguments.getFirst().bounds()
        : Bounds.UNKNOWN;
  }

  @Override
  public Routine forOneThread() {
    return new Lag(ring.length - 1);
  }
}
