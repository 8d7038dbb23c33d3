package gpurisk.engine.fuse;

import java.util.List;

/**
 * What a fused loop computes, apart from which columns and scalars it is given. Equal shapes share
 * one generated class, across line items, cases and the points of a sweep.
 *
 * @param stores the columns whose last values are needed afterwards; the rest stay in registers
 */
public record LoopShape(
    List<Instruction> instructions, List<Integer> stores, int columns, int scalars) {}
