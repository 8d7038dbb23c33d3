package gpurisk.engine.graph;

import java.util.Arrays;

/** What an expression does with its arguments. */
public sealed interface Node {
  /** The same number in every trial and month. */
  record Constant(double value) implements Node {}

  /** A number that comes from outside the graph for each trial. */
  record Input(Draw draw, Bounds bounds) implements Node {}

  record Apply(Op op) implements Node {}

  /**
   * A running value. Each month, state = op(state, arguments).
   *
   * @param months how long it runs, which bounds it
   * @param delayed whether a month sees the state before its own update
   */
  record Scan(Op op, double initial, int months, boolean delayed) implements Node {}

  /**
   * The argument's value in the month before, and {@code initial} in month 1. It is the only way by
   * which a value may depend on itself.
   */
  record Delay(double initial, int months) implements Node {}

  /** A monthly value that is used before it is defined. Its definition becomes its argument. */
  record Forward() implements Node {}

  /** The argument's value in one month. */
  record At(int month) implements Node {}

  /** A routine's first result. */
  record Call(Routine routine) implements Node {}

  /** A later result of the call that is its argument. */
  record Part(int index) implements Node {}

  /** A number for each month, the same in every trial. */
  final class Series implements Node {
    private final double[] values;

    Series(double[] values) {
      this.values = values;
    }

    public int months() {
      return values.length;
    }

    /** Returns the value in a month from 1. The last one holds. */
    public double at(int month) {
      return values[Math.min(month, values.length) - 1];
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Series series && Arrays.equals(values, series.values);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(values);
    }
  }
}
