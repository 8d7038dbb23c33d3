package gpurisk.engine.fuse;

import gpurisk.engine.graph.Op;

/**
 * The ways to run arithmetic. All give the same bits; each later one is faster but starts slower.
 */
public enum Tier {
  /** A loop for each operation, with no generated code. */
  PLAIN,
  /** Generated loops, short enough for the JIT to vectorise by itself. */
  FUSED,
  /** Generated loops on the Vector API. Longer ones stall on their own chains of results. */
  VECTOR;

  /** Returns this tier, or the next best where it can't be had or would be slower. */
  public Tier orAvailable() {
    return this == VECTOR && VectorApi.LANES == 0 ? FUSED : this;
  }

  /** Tells whether this tier can fuse an operation. {@code EXP} must be within its plain range. */
  public boolean fuses(Op op) {
    return this != PLAIN && (this == FUSED ? ScalarLanes.OPS : VectorLanes.OPS).contains(op);
  }

  /**
   * Returns how large a loop may be, as its operations' {@link #size}s plus the columns it loads.
   * The processors with wider vectors also have twice the registers.
   */
  public int mostSize() {
    return this == VECTOR ? 6 * VectorApi.LANES : 12;
  }

  /**
   * Returns how large a whole month may be, to run in one loop that spans months. A larger one
   * waits on its own chain of results.
   */
  public int mostSizeOfMonth() {
    return this == VECTOR ? 88 : 0;
  }

  public static int size(Op op) {
    return switch (op) {
      case COPY -> 0;
      case EXP -> 21;
      case SIGN, LESS, AT_MOST, EQUAL, SELECT -> 4;
      case MULTIPLY_ADD -> 2;
      default -> 1;
    };
  }
}
