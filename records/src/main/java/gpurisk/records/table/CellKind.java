package gpurisk.records.table;

import java.util.Collections;
import java.util.List;

/** What a cell, or most of a column, holds. */
public enum CellKind {
  NOTHING,
  NUMBER,
  DATE,
  TEXT;

  public static CellKind of(String cell) {
    if (Cells.isMissing(cell)) {
      return NOTHING;
    }
    if (cell.codePoints().noneMatch(Character::isDigit)) {
      return TEXT;
    }
    if (Amount.parse(cell) != null) {
      return NUMBER;
    }
    if (Timestamp.parse(cell) != null) {
      return DATE;
    }
    return Amount.range(cell).isEmpty() ? TEXT : NUMBER;
  }

  /** Returns a column's kind. A few words among numbers, a heading for one, don't make it text. */
  static CellKind of(List<CellKind> cells) {
    int numbers = Collections.frequency(cells, NUMBER);
    int dates = Collections.frequency(cells, DATE);
    int words = Collections.frequency(cells, TEXT);
    if (2 * Math.max(numbers, dates) >= Math.max(words, 1)) {
      return dates > numbers ? DATE : NUMBER;
    }
    return words > 0 ? TEXT : NOTHING;
  }

  boolean isValue() {
    return this == NUMBER || this == DATE;
  }
}
