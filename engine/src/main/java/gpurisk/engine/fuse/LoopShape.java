package gpurisk.engine.fuse;

import java.util.List;

/**
 * What a fused loop computes, apart from which columns and scalars it is given. Equal shapes share
 * one generated class, across line items, cases and the points of a sweep.
 *
 * @param stores the columns whose last values are needed afterwards; the rest stay in registers
 * @param spansMonths whether each trial repeats the instructions for several months, and so is
 *     loaded and stored only once for them all
 * @param fed the columns that then start each month with that month's values
 */
public record LoopShape(
    List<Instruction> instructions,
    List<Integer> stores,
    int columns,
    int scalars,
    boolean spansMonths,
    List<Integer> fed) {
  /** Returns how large it is, as {@link Tier#size} counts. */
  public int size() {
    return instructions.stream().mapToInt(step -> Tier.size(step.op())).sum();
  }
}
