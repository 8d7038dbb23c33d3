package gpurisk.engine.formula;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.List;

/** Gives each of its arguments in turn for a number of months. */
record PiecewiseSchedule(int months, int entries) implements Routine {
  int entry(int month) {
    return Math.min((month - 1) / months, entries - 1);
  }

  @Override
  public void apply(double[][] arguments, double[][] results, int count, int month) {
    System.arraycopy(arguments[entry(month)], 0, results[0], 0, count);
  }

  @Override
  public boolean monthly() {
    return true;
  }

  @Override
  public Bounds bounds(List<Expr> arguments) {
    return arguments.stream().map(Expr::bounds).reduce(Bounds::union).orElseThrow();
  }
}
