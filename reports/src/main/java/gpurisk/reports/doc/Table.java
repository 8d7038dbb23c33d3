package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;

/**
 * Rows of cells under column heads. The first cell names its row.
 *
 * <p>Figures of one unit in a row share a scale, which suits rows such as "Total cost: P10, P50,
 * P90". Call {@link #byColumn} where the reader compares down the columns.
 */
public final class Table implements Block {
  /** How a row stands out. */
  public enum Mark {
    NONE,
    /** The best option, or the recommended setting. */
    EMPHASIS,
    /** Needs attention. It gets a "!": say why in a note under the table. */
    FLAG,
    TOTAL
  }

  /** As many cells as the table has columns. */
  public record Row(List<Cell> cells, Mark mark) {}

  private final String title;
  private final List<String> heads;
  private final List<Row> rows = new ArrayList<>();
  private boolean byColumn;
  private boolean primary;
  private Table onPage = this;

  private Table(String title, List<String> heads) {
    this.title = title;
    this.heads = List.copyOf(heads);
  }

  public static Table of(String title, String... heads) {
    return new Table(title, List.of(heads));
  }

  /** With every head empty, as for a list of facts, there is no head row. */
  public static Table of(String title, List<String> heads) {
    return new Table(title, heads);
  }

  public Table row(String label, Cell... cells) {
    List<Cell> all = new ArrayList<>(List.of(cells));
    all.addFirst(Cell.text(label));
    return row(all);
  }

  public Table row(Cell... cells) {
    return row(List.of(cells));
  }

  /** Adds a row. A short one is filled with blanks. */
  public Table row(List<? extends Cell> cells) {
    if (cells.size() > heads.size()) {
      throw new IllegalArgumentException(
          "'" + title + "' has " + heads.size() + " columns, not " + cells.size());
    }
    List<Cell> all = new ArrayList<>(cells);
    while (all.size() < heads.size()) {
      all.add(Cell.blank());
    }
    rows.add(new Row(List.copyOf(all), Mark.NONE));
    return this;
  }

  /** Adds a total row, and scales {@link #byColumn} so that the sum can be followed. */
  public Table total(String label, Cell... cells) {
    return row(label, cells).markIf(true, Mark.TOTAL).byColumn();
  }

  /** Marks the row just added as a total. */
  public Table totalIf(boolean condition) {
    return markIf(condition, Mark.TOTAL);
  }

  /** Emphasises the row just added. */
  public Table emphasiseIf(boolean condition) {
    return markIf(condition, Mark.EMPHASIS);
  }

  /** Flags the row just added. */
  public Table flagIf(boolean condition) {
    return markIf(condition, Mark.FLAG);
  }

  /** Makes figures of one unit share a scale down each column, and not along each row. */
  public Table byColumn() {
    byColumn = true;
    return this;
  }

  /** Makes this the report's main table: the CSV is then exactly this table and nothing else. */
  public Table primary() {
    primary = true;
    return byColumn();
  }

  /** Gives HTML and Markdown fewer columns to show, where these suit only a sheet or a program. */
  public Table abridgedTo(Table narrower) {
    onPage = narrower;
    return this;
  }

  /** The table as a page shows it. */
  public Table onPage() {
    return onPage;
  }

  public String title() {
    return title;
  }

  public List<String> heads() {
    return heads;
  }

  public List<Row> rows() {
    return List.copyOf(rows);
  }

  public boolean isByColumn() {
    return byColumn;
  }

  public boolean isPrimary() {
    return primary;
  }

  public boolean hasHeads() {
    return !String.join("", heads).isEmpty();
  }

  /** Whether a column holds any figure, and so is aligned to the right. */
  public boolean isNumeric(int column) {
    for (Row row : rows) {
      if (row.cells.get(column) instanceof Cell.Figure) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isEmpty() {
    return rows.isEmpty();
  }

  private Table markIf(boolean condition, Mark mark) {
    if (condition) {
      rows.add(new Row(rows.removeLast().cells, mark));
    }
    return this;
  }
}
