package gpurisk.models.cluster;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.Arrays;
import java.util.List;

/**
 * The mean of min(demand * X, limit), where X takes some equally likely levels. The levels are
 * sorted and summed once, and a guide table finds the limit among them, so their number costs next
 * to nothing in a trial.
 */
final class LoadProfile implements Routine {
  /** Ascending, with mean 1. */
  private final double[] levels;

  /** For each count, the sum of so many of the lowest levels, over the number of all. */
  private final double[] below;

  /** For each of some equal steps up to the highest level, how many levels lie in earlier steps. */
  private final int[] guide;

  private final double stepsPerUnit;

  /** Takes levels in any unit, of which none is negative and some are positive. */
  LoadProfile(double[] given) {
    int count = given.length;
    double highest = Arrays.stream(given).max().orElseThrow();
    double mean = Arrays.stream(given).map(level -> level / highest).average().orElseThrow();
    levels = Arrays.stream(given).map(level -> level / highest / mean).sorted().toArray();
    below = new double[count + 1];
    guide = new int[2 * count + 2];
    stepsPerUnit = 2 * count / levels[count - 1];
    for (int i = 0; i < count; i++) {
      below[i + 1] = below[i] + levels[i] / count;
      guide[(int) (levels[i] * stepsPerUnit) + 1]++;
    }
    for (int step = 1; step < guide.length; step++) {
      guide[step] += guide[step - 1];
    }
  }

  Expr served(Expr demand, Expr limit) {
    return demand.graph().call(this, List.of(demand, limit));
  }

  @Override
  public void apply(double[][] arguments, double[][] results, int count, int month) {
    double peak = levels[levels.length - 1];
    double each = 1.0 / levels.length;
    for (int i = 0; i < count; i++) {
      double demand = arguments[0][i];
      double limit = arguments[1][i];
      double ratio = limit / demand;
      double served = demand;
      if (ratio > 0 && ratio < peak) {
        int met = countUpTo(ratio);
        served = Math.min(demand * below[met] + limit * (levels.length - met) * each, demand);
      }
      results[0][i] = Math.min(served, limit);
    }
  }

  private int countUpTo(double ratio) {
    int step = (int) (ratio * stepsPerUnit);
    int low = guide[step];
    int high = guide[step + 1];
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (levels[middle] <= ratio) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  @Override
  public Bounds bounds(List<Expr> arguments) {
    return arguments.getFirst().min(arguments.getLast()).bounds().union(Bounds.of(0, 0));
  }

  /** Rival options with one profile share the work. */
  @Override
  public boolean equals(Object other) {
    return other instanceof LoadProfile profile && Arrays.equals(levels, profile.levels);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(levels);
  }
}
