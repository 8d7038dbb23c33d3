package gpurisk.engine.fuse;

/** Generated code that does several operations in one pass over whole columns. */
public interface FusedLoop {
  /**
   * Computes every trial of the columns, in use or not.
   *
   * @param columns the shape's, and then each month's values of those that are fed
   * @param scalars the shape's, for each month in turn
   * @param months 1, unless the shape spans months
   */
  void run(double[][] columns, double[] scalars, int months);
}
