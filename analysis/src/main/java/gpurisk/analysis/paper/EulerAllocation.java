package gpurisk.analysis.paper;

import gpurisk.analysis.trials.Estimate;
import gpurisk.engine.tally.Summary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Shares one value of a total among its parts. Percentiles of the parts would not add up, so each
 * gets its mean in the trials whose total is near that value. Its regression on the total then
 * closes the gap that is left, exactly, because the slopes add up to 1.
 */
final class EulerAllocation {
  /** The share of the trials taken on each side of the value. */
  private static final double REACH = 0.025;

  private static final int FEWEST = 16;

  private EulerAllocation() {}

  /**
   * Returns each part's amount when the total has this value.
   *
   * @param trials the total's values, then each part's
   */
  static List<Estimate> at(double value, double[][] trials) {
    double[] totals = trials[0];
    int[] near = near(value, totals);
    double[] around = pick(totals, near);
    List<Estimate> parts = new ArrayList<>();
    for (int i = 1; i < trials.length; i++) {
      double[] part = pick(trials[i], near);
      double slope = slope(around, part).orElse(slope(totals, trials[i]).orElse(0));
      double[] moved = new double[part.length];
      Arrays.setAll(moved, t -> part[t] + slope * (value - around[t]));
      parts.add(
          new Estimate(
              mean(moved), Summary.Z95 * Math.sqrt(covariance(moved, moved) / moved.length)));
    }
    return parts;
  }

  private static int[] near(double value, double[] totals) {
    double[] sorted = totals.clone();
    Arrays.sort(sorted);
    int found = Arrays.binarySearch(sorted, value);
    int last = sorted.length - 1;
    int middle = Math.min(found >= 0 ? found : -found - 1, last);
    int toEnd = Math.min(middle, last - middle);
    int reach = Math.max(Math.min((int) (REACH * sorted.length), toEnd / 2), FEWEST);
    double low = sorted[Math.max(middle - reach, 0)];
    double high = sorted[Math.min(middle + reach, last)];
    return IntStream.rangeClosed(0, last)
        .filter(t -> totals[t] >= low && totals[t] <= high)
        .toArray();
  }

  private static double[] pick(double[] values, int[] trials) {
    return Arrays.stream(trials).mapToDouble(t -> values[t]).toArray();
  }

  private static OptionalDouble slope(double[] totals, double[] part) {
    double variance = covariance(totals, totals);
    double rounding = 1e-12 * totals[0];
    return variance > rounding * rounding
        ? OptionalDouble.of(covariance(totals, part) / variance)
        : OptionalDouble.empty();
  }

  private static double covariance(double[] xs, double[] ys) {
    double x = mean(xs);
    double y = mean(ys);
    double sum = 0;
    for (int t = 0; t < xs.length; t++) {
      sum += (xs[t] - x) * (ys[t] - y);
    }
    return sum / Math.max(xs.length - 1, 1);
  }

  /** Measures from the first value, so that a constant's mean is that constant to the last bit. */
  private static double mean(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value - values[0];
    }
    return values[0] + sum / values.length;
  }
}
