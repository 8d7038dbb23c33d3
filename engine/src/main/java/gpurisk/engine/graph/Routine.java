package gpurisk.engine.graph;

import java.util.List;
import java.util.Optional;

/**
 * A calculation over columns that the graph can't express, such as a quantile or a training run.
 * Each trial's results must depend on that trial's arguments alone. Equal routines with equal
 * arguments are computed once.
 */
public interface Routine {
  /**
   * Computes the first {@code count} trials.
   *
   * @param month from 1; months arrive in order, and only a monthly routine may rely on it
   */
  void apply(double[][] arguments, double[][] results, int count, int month);

  default int results() {
    return 1;
  }

  /** Tells whether the results vary by month even when the arguments don't. */
  default boolean monthly() {
    return false;
  }

  /** Returns bounds that hold for every result. */
  default Bounds bounds(List<Expr> arguments) {
    return Bounds.UNKNOWN;
  }

  /**
   * Returns the draw that seeds it, if its result is an independent standard normal every month.
   */
  default Optional<Draw> normalStream() {
    return Optional.empty();
  }

  /** Returns an instance for one thread's use. A routine with scratch state makes a new one. */
  default Routine forOneThread() {
    return this;
  }

  /** Returns the same function of a draw's normal score, if this is one of a draw alone. */
  default Optional<Routine> ofScore() {
    return Optional.empty();
  }
}
