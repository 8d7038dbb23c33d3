package gpurisk.records.table;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One record's cells as text. */
public final class Row {
  private final int line;
  private final List<String> cells;
  private final @Nullable BitSet typed;

  /**
   * @param line where the record starts, from 1
   * @param typed the cells that the file stores as numbers, whose point is never a thousands mark
   */
  public Row(int line, List<String> cells, @Nullable BitSet typed) {
    this.line = line;
    this.cells = cells;
    this.typed = typed;
  }

  public int line() {
    return line;
  }

  public int size() {
    return cells.size();
  }

  /** Returns a cell, cleaned; empty when the row has no such cell. */
  public String cell(int column) {
    return column < 0 || column >= cells.size() ? "" : Cells.clean(cells.get(column));
  }

  boolean isTyped(int column) {
    return typed != null && typed.get(column);
  }

  /** Returns the first cell with anything in it, or empty when the row is blank. */
  public String firstText() {
    for (int column = 0; column < cells.size(); column++) {
      String text = cell(column);
      if (!text.isEmpty()) {
        return text;
      }
    }
    return "";
  }

  /** Returns how many cells, from {@code from} on, have anything in them. */
  public int filled(int from) {
    int filled = 0;
    for (int column = from; column < cells.size(); column++) {
      filled += cell(column).isEmpty() ? 0 : 1;
    }
    return filled;
  }
}
