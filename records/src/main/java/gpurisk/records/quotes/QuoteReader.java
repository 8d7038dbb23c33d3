package gpurisk.records.quotes;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.records.quotes.Quote.Item;
import gpurisk.records.quotes.Subtotals.Line;
import gpurisk.records.table.Amount;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.Cells;
import gpurisk.records.table.NumberColumn;
import gpurisk.records.table.RecordFile;
import gpurisk.records.table.RecordTable;
import gpurisk.records.table.Row;
import gpurisk.records.table.SkippedRows;
import gpurisk.records.table.TotalRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads each line of a vendor's quote as a quantity and a price, or a range of prices. */
final class QuoteReader {

  /** A scenario holds 10,000 fields and 2,000 uncertain inputs. */
  private static final int MOST_LINES = 2000;

  private static final Pattern FREE =
      Pattern.compile("(?i)included|incl\\.?|free|no charge|n/c|foc|waived");

  private final RecordTable table;
  private final QuoteColumns columns;
  private final Map<Integer, NumberColumn> numbers = new HashMap<>();
  private final SkippedRows skips = new SkippedRows();
  private final QuoteWarnings warnings;
  private final List<Line> lines = new ArrayList<>();

  QuoteReader(RecordFile source) {
    table = RecordTable.open(source, null);
    columns = QuoteColumns.of(table);
    warnings = new QuoteWarnings(table, columns);
  }

  Quote read() {
    table.forEach(skips, this::take);
    List<Item> items = new Subtotals(lines, skips, warnings).items();
    if (items.isEmpty()) {
      throw table
          .source()
          .refuse(Code.INVALID_RECORDS, "no row has an item with a price." + skips.explanation());
    }
    String currency =
        numbers.values().stream()
            .map(NumberColumn::currency)
            .filter(sign -> !sign.isEmpty())
            .sorted()
            .findFirst()
            .orElseGet(() -> Amount.currencyIn(QuoteColumns.headings(table)));
    return new Quote(items, currency, skips, table.notes(), warnings.finish(lines, items));
  }

  private void take(Row row) {
    if (!table.isAligned(row, skips)) {
      warnings.add(
          "Line "
              + row.line()
              + " is left out of the total: its cells don't line up with the headings.");
      return;
    }
    if (lines.size() == MOST_LINES) {
      throw table
          .source()
          .refuse(
              Code.LIMIT_EXCEEDED,
              "the bill has over 2,000 lines, more than a scenario holds. Narrow it with "
                  + Parameter.WHERE
                  + ".");
    }
    String name = row.cell(columns.name()).isEmpty() ? words(row) : row.cell(columns.name());
    double[] quantity = range(row, columns.quantity(), -1);
    double[] price = range(row, columns.price(), columns.highPrice());
    double[] total = range(row, columns.total(), columns.highTotal());
    String written = (row.cell(columns.price()) + " " + row.cell(columns.total())).trim();
    if (price.length > 0 && FREE.matcher(row.cell(columns.total())).matches()) {
      skips.record("not charged for", row.line(), name);
      return;
    }
    if (written.isEmpty() || price.length + total.length > 0) {
      warnings.checkOptional(row, name);
    }
    if (QuoteWarnings.RECURRING.matcher(written).matches()
        || (price.length == 0 && total.length == 0)) {
      skips.record("no price to pay once", row.line(), name);
      if (quantity.length > 0 || !written.isEmpty()) {
        warnings.add(row, name, "has no price to pay once, so the total leaves it out.");
      }
      return;
    }
    double count = quantity.length == 0 ? Double.NaN : (quantity[0] + quantity[1]) / 2;
    if (quantity.length > 0 && quantity[0] != quantity[1]) {
      warnings.add(row, name, "has a range for its quantity. The middle is used.");
    }
    boolean multiplies = price.length > 0 && quantity.length > 0;
    boolean labelled =
        TotalRows.isSum(name)
            || TotalRows.isSum(words(row))
            || (!multiplies && TotalRows.mentionsSum(name));
    double[] ends = multiplies || total.length == 0 ? price : total;
    Item item = new Item(row.line(), name, multiplies ? count : Double.NaN, ends[0], ends[1]);
    if (multiplies && labelled && total.length > 0) {
      item = new Item(row.line(), name, Double.NaN, total[0], total[1]);
    } else if (multiplies
        && total.length > 0
        && !Subtotals.allows(List.of(item), (total[0] + total[1]) / 2)) {
      warnings.add(
          row,
          name,
          "comes to %s, but its total says %s. The total is used."
              .formatted(
                  Subtotals.money(item.cost(0.5)), Subtotals.money((total[0] + total[1]) / 2)));
      item = new Item(row.line(), name, Double.NaN, total[0], total[1]);
    }
    Line line =
        new Line(item, !multiplies && (quantity.length == 0 || columns.price() >= 0), labelled);
    if (columns.quantity() >= 0 && quantity.length == 0 && total.length == 0) {
      warnings.noQuantity(row, line);
    }
    if (!labelled) {
      warnings.checkWords(row, item);
      if (multiplies) {
        warnings.checkLineTotal(item, total.length > 0);
      }
    }
    lines.add(line);
  }

  /** Returns the first words on a row, wherever they are: totals are labelled in odd columns. */
  private static String words(Row row) {
    return IntStream.range(0, row.size())
        .mapToObj(row::cell)
        .filter(cell -> CellKind.of(cell) == CellKind.TEXT)
        .findFirst()
        .orElse("");
  }

  private double[] range(Row row, int column, int highColumn) {
    // "10%" beside a tax or a discount is neither a count nor a price.
    if (column < 0 || row.cell(column).matches(".*%\\)?")) {
      return new double[0];
    }
    if (column != columns.quantity() && Amount.hasLooseMultiple(row.cell(column))) {
      throw table
          .source()
          .refuse(
              Code.AMBIGUOUS_RECORDS,
              row.line(),
              table.label(column),
              Cells.quote(row.cell(column))
                  + " may be in thousands or millions. Write it in full, or as 250k or 1.2M.");
    }
    double[] ends =
        numbers
            .computeIfAbsent(
                column,
                i ->
                    i == columns.quantity()
                        ? new NumberColumn(table, i)
                        : NumberColumn.ofMoney(table, i))
            .readRange(row);
    double[] high = range(row, highColumn, -1);
    if (ends.length == 0 || high.length == 0) {
      return ends.length == 0 ? high : ends;
    }
    return new double[] {Math.min(ends[0], high[0]), Math.max(ends[1], high[1])};
  }
}
