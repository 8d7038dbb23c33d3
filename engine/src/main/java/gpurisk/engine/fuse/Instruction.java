package gpurisk.engine.fuse;

import gpurisk.engine.graph.Op;

/**
 * One operation of a fused loop. Its numbers name the loop's own columns, or its scalars when they
 * are negative. Operands past the arity repeat the first.
 */
public record Instruction(Op op, int target, int a, int b, int c) {}
