package gpurisk.records.table;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises the rows in which a spreadsheet sums up the others. */
public final class TotalRows {
  public static final String REASON = "a total or summary of other rows";

  private static final Pattern SUM =
      Pattern.compile(
          "(?iu)((grand|sub|net|overall)["
              + " -]?)?(totals?|totale?s?|sum|summe|gesamt|gesamtsumme|zwischensumme|sous-total|итого|всего|合计|总计|小计|合計|小計|총계|합계)("
              + " ?[(:].*)?");
  private static final Pattern STATISTIC =
      Pattern.compile("(?i)(average|avg|mean|median|mittelwert|min|max|minimum|maximum|count):?");

  /** Follows a column's running sum, to find a pivot table's rows such as "East Total". */
  public static final class Section {
    private double sum;

    /** Tells whether a row sums those since the last that did, and adds its value if not. */
    public boolean endsAt(Row row, double value) {
      boolean ends =
          Math.abs(value - sum) < 1e-3 * Math.abs(value)
              && IntStream.range(0, row.size()).mapToObj(row::cell).anyMatch(Section::namesOne);
      sum = ends ? 0 : sum + value;
      return ends;
    }

    /** A metric such as "energy_total" or "Total power" is on every row, and sums none of them. */
    private static boolean namesOne(String label) {
      return label.contains(" ") && isSum(label.substring(label.lastIndexOf(' ') + 1));
    }
  }

  private TotalRows() {}

  public static boolean isSum(String label) {
    return label.length() < 40 && SUM.matcher(label).matches();
  }

  /** Tells whether a label has a word for a sum anywhere in it, as "Networking subtotal" has. */
  public static boolean mentionsSum(String label) {
    return isSum(label)
        || Arrays.stream(Cells.words(label).split(" ", -1)).anyMatch(TotalRows::isSum);
  }

  /** Tells whether a row holds nothing but the sum of the values above it. */
  public static boolean isUnlabelled(Row row, double value, DoubleSummaryStatistics above) {
    return above.getCount() > 2
        && value != 0
        && Math.abs(value - above.getSum()) <= 1e-9 * Math.abs(value)
        && row.filled(0) == 1;
  }

  /** Tells whether a row is labelled as a sum or another statistic, and counts it if so. */
  public static boolean skipped(Row row, SkippedRows skips) {
    for (int column = 0; column < row.size(); column++) {
      String label = row.cell(column);
      if (!label.isEmpty() && Character.isLetter(label.charAt(0))) {
        boolean summary = isSum(label) || STATISTIC.matcher(label).matches();
        if (summary) {
          skips.record(REASON, row.line(), label);
        }
        return summary;
      }
    }
    return false;
  }
}
