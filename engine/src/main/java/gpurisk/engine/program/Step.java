package gpurisk.engine.program;

import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Op;
import gpurisk.engine.graph.Routine;
import java.util.List;

/** One instruction of a program. Its numbers name columns, or scalars when they are negative. */
sealed interface Step {
  /**
   * Arithmetic. Operands past the arity repeat the first.
   *
   * @param tame whether the first operand is known to be a modest number, so that {@code EXP} needs
   *     no special cases
   */
  record Compute(Op op, int target, int a, int b, int c, boolean tame) implements Step {
    static Compute copy(int target, int source) {
      return new Compute(Op.COPY, target, source, source, source, false);
    }
  }

  record Sample(Draw draw, int target) implements Step {}

  record Invoke(Routine routine, List<Integer> arguments, List<Integer> results) implements Step {}

  /**
   * A pass through the months.
   *
   * @param afterMonth for each month, the copies that keep that month's values
   */
  record Loop(List<Step> body, List<List<Compute>> afterMonth) implements Step {}
}
