package gpurisk.records.series;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.Cells;
import gpurisk.records.table.DateColumn;
import gpurisk.records.table.Heading;
import gpurisk.records.table.NumberColumn;
import gpurisk.records.table.RecordTable;
import gpurisk.records.table.Row;
import gpurisk.records.table.SkippedRows;
import gpurisk.records.table.Timestamp;
import gpurisk.records.table.TotalRows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads a series that is laid across a row, as statistical agencies publish them. */
final class RowSeriesReader {
  private static final int MOST_LABELS = 100_000;

  private RowSeriesReader() {}

  static Series read(RecordTable table, String label) {
    List<String> labels = labels(table);
    List<Integer> found = Heading.matches(labels, label);
    if (found.isEmpty()) {
      throw table
          .source()
          .refuse(
              Code.INVALID_RECORDS,
              "there is no row " + Cells.quote(label) + ". " + listing(table));
    }
    if (found.size() > 1) {
      List<String> rivals =
          found.stream().map(i -> (i + 1) + " " + Cells.quote(labels.get(i))).toList();
      throw table
          .source()
          .refuse(
              Code.AMBIGUOUS_RECORDS,
              Cells.quote(label)
                  + " could mean the rows "
                  + Cells.list(rivals)
                  + ". Give the full name or the number.");
    }
    List<Row> rows = new ArrayList<>();
    int[] index = {0};
    table.forEach(
        new SkippedRows(),
        row -> {
          if (index[0]++ == found.getFirst()) {
            rows.add(row);
          }
        });
    return series(table, rows.getFirst());
  }

  static boolean headingsAreDates(RecordTable table) {
    return 2 * datedColumns(table).size() > table.width();
  }

  static String listing(RecordTable table) {
    return "The rows are " + Cells.list(labels(table).stream().map(Cells::quote).toList()) + ".";
  }

  private static List<String> labels(RecordTable table) {
    List<String> labels = new ArrayList<>();
    table.forEach(
        new SkippedRows(),
        row -> {
          if (labels.size() == MOST_LABELS) {
            throw table
                .source()
                .refuse(
                    Code.LIMIT_EXCEEDED,
                    Parameter.ROW
                        + " chooses among at most 100,000 rows. Narrow them with "
                        + Parameter.WHERE
                        + ".");
          }
          labels.add(row.firstText());
        });
    return labels;
  }

  private static List<Integer> datedColumns(RecordTable table) {
    List<String> names = table.heading().names();
    return IntStream.range(0, names.size())
        .filter(i -> Timestamp.parse(names.get(i)) != null || names.get(i).matches("(19|20)\\d\\d"))
        .boxed()
        .toList();
  }

  private static Series series(RecordTable table, Row row) {
    Row headings = new Row(table.heading().line(), table.heading().names(), null);
    List<Integer> columns = datedColumns(table);
    boolean dated = !columns.isEmpty();
    if (!dated) {
      columns =
          table.columns(CellKind.NUMBER).stream()
              .filter(i -> !TotalRows.isSum(table.label(i)))
              .toList();
    }
    List<String> words = table.columns(CellKind.TEXT).stream().map(row::cell).toList();
    NumberColumn numbers = new NumberColumn(table, 0, String.join(" ", words));
    DateColumn dates = DateColumn.ofHeadings(table);
    SkippedRows skips = new SkippedRows();
    DoubleStream.Builder values = DoubleStream.builder();
    DoubleStream.Builder times = DoubleStream.builder();
    for (int column : table.isAligned(row, skips) ? columns : List.<Integer>of()) {
      double value = numbers.read(row, column);
      if (Double.isNaN(value)) {
        skips.record("a cell across the row that holds no number", row.line(), table.label(column));
      } else {
        values.add(value);
        if (dated) {
          times.add(dates.read(headings, column, false));
        }
      }
    }
    double[] read = values.build().toArray();
    if (read.length == 0) {
      throw table
          .source()
          .refuse(
              Code.INVALID_RECORDS,
              row.line(),
              row.firstText(),
              "there are no numbers in this row." + skips.explanation());
    }
    int unit = table.first("units?");
    return new Series(
        row.firstText(),
        unit < 0 ? numbers.unit() : row.cell(unit),
        numbers.isShare(),
        read,
        times.build().toArray(),
        skips,
        table.notes(),
        table.warnings());
  }
}
