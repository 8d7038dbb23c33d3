package gpurisk.records.series;

import gpurisk.records.table.Cells;
import gpurisk.records.table.Row;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notices numbers, such as -9999, that meters and exports write where they have no reading. */
final class PlaceholderCheck {
  private static final double[] USUAL = {
    1,
    99,
    999,
    999.9,
    999.99,
    9999,
    9999.9,
    9999.99,
    99_999,
    999_999,
    32_767,
    32_768,
    65_535,
    4_294_967_295.0
  };

  private record Suspect(int line, String cell, long rows) {}

  private final boolean prices;
  private final Map<Double, Suspect> suspects = new LinkedHashMap<>();
  private final DoubleSummaryStatistics others = new DoubleSummaryStatistics();

  /**
   * @param prices whether the values are prices, among which 0 is suspect too
   */
  PlaceholderCheck(boolean prices) {
    this.prices = prices;
  }

  void add(Row row, int column, double value) {
    if (isUsual(value)) {
      suspects.merge(
          value,
          new Suspect(row.line(), row.cell(column), 1),
          (a, _) -> new Suspect(a.line, a.cell, a.rows + 1));
    } else {
      others.accept(value);
    }
  }

  /** Returns a sentence for each such number that is far from all the other values. */
  List<String> warnings() {
    return suspects.entrySet().stream()
        .filter(suspect -> others.getCount() > 2 && standsApart(suspect.getKey()))
        .map(Map.Entry::getValue)
        .map(
            suspect ->
                "%s is far from the other values, and counts as one (%s). If it stands for a missing value, empty the cells that hold it."
                    .formatted(
                        Cells.quote(suspect.cell),
                        (suspect.rows == 1 ? "" : suspect.rows + " rows, first at ")
                            + "line "
                            + suspect.line))
        .toList();
  }

  private boolean isUsual(double value) {
    for (double usual : USUAL) {
      if (value == -usual || (value == usual && usual >= 999)) {
        return true;
      }
    }
    return prices && value == 0;
  }

  private boolean standsApart(double value) {
    if (value == 0) {
      return others.getMin() > others.getAverage() / 4;
    }
    return (value < 0 && others.getMin() >= 0)
        || Math.abs(value) > 5 * Math.max(others.getMax(), -others.getMin());
  }
}
