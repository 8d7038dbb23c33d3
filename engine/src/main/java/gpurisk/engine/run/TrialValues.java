package gpurisk.engine.run;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.program.Machine;
import gpurisk.engine.program.Program;
import gpurisk.engine.sample.DrawSampler;
import java.util.List;

/** Keeps every trial's values, for analyses that need no more trials than memory holds. */
public final class TrialValues {
  private TrialValues() {}

  /** Returns, for each root, its values in {@code count} trials from index {@code from}. */
  public static double[][] of(
      List<Expr> roots, DrawSampler sampler, long from, int count, Workers workers) {
    return of(Program.of(roots), roots.size(), sampler, from, count, workers);
  }

  static double[][] of(
      Program program, int roots, DrawSampler sampler, long from, int count, Workers workers) {
    double[][] values = new double[roots][count];
    workers
        .fitting(program)
        .run(
            from,
            from + count,
            () -> {
              Machine machine = new Machine(program, sampler);
              return (first, n) -> {
                machine.run(first, n);
                for (int root = 0; root < roots; root++) {
                  System.arraycopy(machine.result(root), 0, values[root], (int) (first - from), n);
                }
              };
            });
    return values;
  }
}
