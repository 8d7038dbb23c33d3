package gpurisk.records.series;

import gpurisk.problems.Parameter;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.Cells;
import gpurisk.records.table.RecordTable;
import gpurisk.records.table.Row;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Notices a column that holds several series, which a column of labels tells apart. */
final class PooledSeriesCheck {
  private static final String MEASURES =
      "units?|uom|unit of measure|einheit|(metric|measure|measurement|variable|parameter|field)("
          + " name)?";

  /** The mean over a fleet's machines is what a log of them is for. */
  private static final String MACHINES =
      "(.* )?(node|host|hostname|server|instance|uuid|serial|bus|device|entity)( .*)?";

  private static final int MOST_LABELS = 100;

  private record Split(int column, boolean measures, Map<String, DoubleSummaryStatistics> groups) {}

  private final RecordTable table;
  private final List<Split> splits = new ArrayList<>();

  PooledSeriesCheck(RecordTable table, int values) {
    this.table = table;
    for (int column : table.columns(CellKind.TEXT)) {
      if (column != values && !table.named(MACHINES).contains(column)) {
        splits.add(
            new Split(column, table.named(MEASURES).contains(column), new LinkedHashMap<>()));
      }
    }
  }

  void add(Row row, double value) {
    for (Split split : splits) {
      String label = split.groups.size() > MOST_LABELS ? "" : row.cell(split.column);
      if (!label.isEmpty()) {
        split.groups.computeIfAbsent(label, _ -> new DoubleSummaryStatistics()).accept(value);
      }
    }
  }

  /** Warns of labels that name different measures, or that set apart values at the same times. */
  Optional<String> warning(double[] values, double[] times) {
    return splits.stream()
        .filter(split -> split.groups.keySet().stream().map(Cells::fold).distinct().count() > 1)
        .filter(split -> split.measures || (explainsMost(split, values) && repeat(times)))
        .findFirst()
        .map(this::sentence);
  }

  private String sentence(Split split) {
    String heading = table.label(split.column);
    List<String> labels = List.copyOf(split.groups.keySet());
    return "The column %s sets apart several series, which are pooled here: %s. For one of them, give gpurisk fit %s %s."
        .formatted(
            Cells.quote(heading),
            Cells.list(labels.stream().map(Cells::quote).toList()),
            Parameter.WHERE,
            Cells.quote(
                (table.heading().names().get(split.column).isEmpty()
                        ? String.valueOf(split.column + 1)
                        : heading)
                    + "="
                    + labels.getFirst()));
  }

  /** Tells whether the differences between labels make up most of the values' variance. */
  private static boolean explainsMost(Split split, double[] values) {
    if (split.groups.size() > Math.min(MOST_LABELS, values.length / 3)) {
      return false;
    }
    double mean = DoubleStream.of(values).average().orElse(0);
    double between =
        split.groups.values().stream()
            .mapToDouble(g -> g.getCount() * (g.getAverage() - mean) * (g.getAverage() - mean))
            .sum();
    return 2 * between > DoubleStream.of(values).map(x -> (x - mean) * (x - mean)).sum();
  }

  private static boolean repeat(double[] times) {
    double[] sorted = DoubleStream.of(times).sorted().toArray();
    long repeats =
        IntStream.range(1, sorted.length).filter(i -> sorted[i] == sorted[i - 1]).count();
    return 10 * repeats > sorted.length;
  }
}
