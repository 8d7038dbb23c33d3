package gpurisk.engine.program;

import gpurisk.engine.graph.Expr;
import java.util.List;

/** The steps that compute some expressions for a column of trials. Threads may share it. */
public final class Program {
  /**
   * The trials in a column: enough to pay for each step's overhead, few enough to stay in cache.
   */
  public static final int WIDTH = 512;

  final List<Step> steps;
  final List<Expr> scalars;
  final List<Integer> results;
  final int columns;

  Program(List<Step> steps, List<Expr> scalars, List<Integer> results, int columns) {
    this.steps = steps;
    this.scalars = scalars;
    this.results = results;
    this.columns = columns;
  }

  /** Returns about how much memory a thread needs to run it. */
  public long bytes() {
    return (long) columns * WIDTH * Double.BYTES;
  }

  /** Compiles expressions, none of which varies by month, to plain steps. */
  public static Program of(List<Expr> roots) {
    return new Assembler(Schedule.of(roots)).assemble(roots);
  }
}
