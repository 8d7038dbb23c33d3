package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;

/** One quantity over a grid of two others, shaded by size. */
public final class HeatMap implements Chart {
  /** One value for each column. */
  public record Row(String label, List<Double> values) {}

  private final String title;
  private final Axis value;
  private final String rowsLabel;
  private final String columnsLabel;
  private final List<String> columns;
  private final List<Row> rows = new ArrayList<>();
  private double error;

  private HeatMap(
      String title, Axis value, String rowsLabel, String columnsLabel, List<String> columns) {
    this.title = title;
    this.value = value;
    this.rowsLabel = rowsLabel;
    this.columnsLabel = columnsLabel;
    this.columns = List.copyOf(columns);
  }

  /**
   * Starts a grid with no rows.
   *
   * @param columns each column's label: see {@link DisplayUnit#formatAll}
   */
  public static HeatMap of(
      String title, Axis value, String rowsLabel, String columnsLabel, List<String> columns) {
    return new HeatMap(title, value, rowsLabel, columnsLabel, columns);
  }

  /** Adds a row below the others. NaN is a point with no answer. */
  public HeatMap row(String label, double... values) {
    DoubleLists.requireLength(title, columns.size(), values);
    rows.add(new Row(label, DoubleLists.list(values)));
    return this;
  }

  /** Says how rough the values are, which limits the digits shown. */
  public HeatMap goodTo(double largestError) {
    error = largestError;
    return this;
  }

  public double error() {
    return error;
  }

  @Override
  public String title() {
    return title;
  }

  public Axis value() {
    return value;
  }

  public String rowsLabel() {
    return rowsLabel;
  }

  public String columnsLabel() {
    return columnsLabel;
  }

  public List<String> columns() {
    return columns;
  }

  public List<Row> rows() {
    return List.copyOf(rows);
  }

  @Override
  public boolean isEmpty() {
    return rows.isEmpty() || columns.isEmpty();
  }

  @Override
  public Table table() {
    List<String> heads = new ArrayList<>(columns);
    heads.addFirst(rowsLabel + " (down) by " + columnsLabel + " (across)");
    Table table = Table.of(title, heads).byColumn();
    for (Row row : rows) {
      table.row(
          row.label,
          row.values.stream().map(each -> value.unit().cell(each, error)).toArray(Cell[]::new));
    }
    return table;
  }
}
