package gpurisk.analysis.explain;

import gpurisk.analysis.InputFacts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/**
 * The chance of meeting a test, in bands of one or two inputs.
 *
 * @param chances for each band of the first input, and then of the second. With one input, each row
 *     has one. A cell with too few trials is not a number.
 */
public record ChanceGrid(List<Bands> axes, List<List<Double>> chances) {
  private static final int BANDS = 5;
  private static final int FEWEST_TRIALS = 20;

  /** An input's values, split at these round ones, ascending. Each belongs to the band above it. */
  public record Bands(InputFacts input, List<Double> edges) {
    private int of(double value) {
      int band = 0;
      while (band < edges.size() && value >= edges.get(band)) {
        band++;
      }
      return band;
    }
  }

  /** Splits each input near its fifths, and at the rule's own bounds in place of the nearest. */
  static ChanceGrid of(
      SortedTrials trials,
      List<InputFacts> inputs,
      List<Integer> columns,
      List<RuleSearch.Cut> rule) {
    List<Bands> axes =
        columns.stream()
            .map(
                column ->
                    new Bands(
                        inputs.get(column),
                        edges(
                            trials.all.sorted(column),
                            rule.stream()
                                .filter(cut -> cut.input() == column)
                                .mapToDouble(RuleSearch.Cut::value)
                                .toArray())))
            .toList();
    int[][] hits = count(trials.hits, axes, columns);
    int[][] misses = count(trials.misses, axes, columns);
    List<List<Double>> chances = new ArrayList<>();
    for (int row = 0; row < hits.length; row++) {
      List<Double> across = new ArrayList<>();
      for (int at = 0; at < hits[row].length; at++) {
        double met = trials.ofHits(hits[row][at]);
        across.add(
            hits[row][at] + misses[row][at] < FEWEST_TRIALS
                ? Double.NaN
                : met / (met + trials.ofMisses(misses[row][at])));
      }
      chances.add(across);
    }
    return new ChanceGrid(axes, chances);
  }

  private static List<Double> edges(double[] sorted, double[] bounds) {
    TreeSet<Double> edges = new TreeSet<>();
    Arrays.stream(bounds).forEach(edges::add);
    for (int band = 1; band < BANDS; band++) {
      double from = quantile(sorted, (band - 0.5) / BANDS);
      double to = quantile(sorted, (band + 0.5) / BANDS);
      double low = quantile(sorted, (band - 0.2) / BANDS);
      double high = quantile(sorted, (band + 0.2) / BANDS);
      if (Double.isFinite(from + to)
          && from < to
          && Arrays.stream(bounds).noneMatch(bound -> bound > from && bound <= to)) {
        edges.add(low < high ? RuleSearch.roundest(low, high) : RuleSearch.roundest(from, to));
      }
    }
    return List.copyOf(edges);
  }

  private static double quantile(double[] sorted, double share) {
    return sorted.length == 0 ? Double.NaN : sorted[(int) (share * sorted.length)];
  }

  private static int[][] count(
      SortedTrials.Sample sample, List<Bands> axes, List<Integer> columns) {
    boolean two = axes.size() > 1;
    int[][] counts =
        new int[axes.getFirst().edges().size() + 1][two ? axes.getLast().edges().size() + 1 : 1];
    for (int row = 0; row < sample.size(); row++) {
      counts[axes.getFirst().of(sample.value(columns.getFirst(), row))][
          two ? axes.getLast().of(sample.value(columns.getLast(), row)) : 0]++;
    }
    return counts;
  }
}
