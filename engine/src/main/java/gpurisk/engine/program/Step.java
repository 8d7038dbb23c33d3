package gpurisk.engine.program;

import gpurisk.engine.fuse.FusedLoop;
import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Op;
import gpurisk.engine.graph.Routine;
import java.util.ArrayList;
import java.util.List;

/** One instruction of a program. Its numbers name columns, or scalars when they are negative. */
sealed interface Step {
  /** Returns the columns that a plain step reads. */
  default List<Integer> reads() {
    return switch (this) {
      case Compute compute -> compute.columns();
      case Invoke invoke -> invoke.arguments;
      default -> List.of();
    };
  }

  default List<Integer> writes() {
    return switch (this) {
      case Compute compute -> List.of(compute.target);
      case Sample sample -> List.of(sample.target);
      case Quantile quantile -> List.of(quantile.target);
      case Invoke invoke -> invoke.results;
      default -> List.of();
    };
  }

  /**
   * Arithmetic. Operands past the arity repeat the first.
   *
   * @param tame whether the first operand is known to be a modest number, so that {@code EXP} needs
   *     no special cases
   */
  record Compute(Op op, int target, int a, int b, int c, boolean tame) implements Step {
    private List<Integer> columns() {
      List<Integer> columns = new ArrayList<>(3);
      for (int operand : new int[] {a, b, c}) {
        if (operand >= 0 && !columns.contains(operand)) {
          columns.add(operand);
        }
      }
      return columns;
    }

    static Compute copy(int target, int source) {
      return new Compute(Op.COPY, target, source, source, source, false);
    }
  }

  /** A stretch of arithmetic as generated code, with the columns and scalars to give it. */
  record Fused(FusedLoop loop, List<Integer> columns, List<Integer> scalars) implements Step {}

  record Sample(Draw draw, int target) implements Step {}

  /**
   * A draw and a function of it together, so that a sampler's score need not become a probability
   * and go back.
   */
  record Quantile(Draw draw, Routine routine, int target) implements Step {}

  record Invoke(Routine routine, List<Integer> arguments, List<Integer> results) implements Step {}

  /**
   * A pass through some months that ends in a generated loop across them.
   *
   * @param start the steps that start each month, which are run some months ahead
   * @param fed the columns that they write for that loop
   */
  record FusedMonths(Loop plain, List<Step> start, List<Integer> fed, Fused arithmetic)
      implements Step {}

  /**
   * A pass through some months.
   *
   * @param afterMonth for each month, the copies that keep that month's values
   */
  record Loop(List<Step> body, int firstMonth, List<List<Compute>> afterMonth) implements Step {}
}
