package gpurisk.engine.fuse;

/** Generated code that does several operations in one pass over whole columns. */
public interface FusedLoop {
  /**
   * Computes every trial of the columns, in use or not.
   *
   * @param which where each of the shape's scalars is in {@code scalars}
   */
  void run(double[][] columns, double[] scalars, int[] which);
}
