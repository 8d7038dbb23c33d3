package gpurisk.reports.render.text;

import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.UnicodeText;
import gpurisk.reports.render.text.TerminalLines.Ink;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays a table out in columns. Words wrap and figures never do. Columns that still do not fit go
 * into further panels below, each repeating the first column.
 */
final class TextTable {
  private static final int GAP = 2;
  private static final int NARROWEST_WORDS = 14;

  private final TerminalLines screen;
  private final Table table;
  private final List<Table.Row> rows;
  private final List<String> heads = new ArrayList<>();
  private final List<List<String>> texts = new ArrayList<>();
  private final boolean[] numeric;
  private final int[] natural;
  private final int[] least;
  private final boolean marked;

  private TextTable(TerminalLines screen, Table table) {
    this.screen = screen;
    this.table = table;
    rows = table.rows();
    int columns = table.heads().size();
    CellTexts cells = new CellTexts(table);
    boolean anyMark = false;
    for (int row = 0; row < rows.size(); row++) {
      List<String> line = new ArrayList<>();
      for (int column = 0; column < columns; column++) {
        line.add(cells.text(row, column));
      }
      texts.add(line);
      anyMark |= !sign(rows.get(row).mark()).isBlank();
    }
    marked = anyMark;
    numeric = new boolean[columns];
    natural = new int[columns];
    least = new int[columns];
    for (int column = 0; column < columns; column++) {
      measure(column);
    }
  }

  static void write(TerminalLines screen, Table table) {
    new TextTable(screen, table).panels();
  }

  private void measure(int column) {
    String head = UnicodeText.line(table.heads().get(column));
    heads.add(head);
    numeric[column] = table.isNumeric(column);
    int widest = 1;
    for (List<String> line : texts) {
      widest = Math.max(widest, UnicodeText.width(line.get(column)));
    }
    natural[column] = Math.max(widest, UnicodeText.width(head));
    least[column] = Math.min(widest, numeric[column] ? 30 : NARROWEST_WORDS);
    for (String line : UnicodeText.wrap(head, Math.max(least[column], 12))) {
      least[column] = Math.max(least[column], UnicodeText.width(line));
    }
  }

  private void panels() {
    int room = TerminalLines.WIDTH - (marked ? 2 : 0);
    int next = 1;
    do {
      if (next > 1) {
        screen.gap();
      }
      List<Integer> columns = new ArrayList<>(List.of(0));
      int used = least[0];
      while (next < least.length && (columns.size() == 1 || used + GAP + least[next] <= room)) {
        used += GAP + least[next];
        columns.add(next++);
      }
      panel(columns, widen(columns, room - used));
    } while (next < least.length);
  }

  /** Shares the spare room out a column at a time, to words before the heads of figures. */
  private int[] widen(List<Integer> columns, int spare) {
    int[] widths = least.clone();
    int left = spare;
    for (boolean figures : new boolean[] {false, true}) {
      for (int round = 0; round < TerminalLines.WIDTH; round++) {
        for (int column : columns) {
          if (left > 0 && numeric[column] == figures && widths[column] < natural[column]) {
            widths[column]++;
            left--;
          }
        }
      }
    }
    return widths;
  }

  private void panel(List<Integer> columns, int[] widths) {
    if (table.hasHeads()) {
      row(heads, columns, widths, "  ", Ink.FAINT);
    }
    for (int i = 0; i < rows.size(); i++) {
      Table.Mark mark = rows.get(i).mark();
      Ink strong = mark == Table.Mark.FLAG ? Ink.WARNING : Ink.BOLD;
      row(texts.get(i), columns, widths, sign(mark), mark == Table.Mark.NONE ? Ink.PLAIN : strong);
    }
  }

  private void row(List<String> cells, List<Integer> columns, int[] widths, String sign, Ink ink) {
    List<List<String>> wrapped = new ArrayList<>();
    int height = 1;
    for (int column : columns) {
      wrapped.add(UnicodeText.wrap(cells.get(column), widths[column]));
      height = Math.max(height, wrapped.getLast().size());
    }
    for (int y = 0; y < height; y++) {
      StringBuilder line = new StringBuilder(!marked ? "" : y == 0 ? sign : "  ");
      for (int i = 0; i < columns.size(); i++) {
        String part = y < wrapped.get(i).size() ? wrapped.get(i).get(y) : "";
        int width = widths[columns.get(i)];
        line.append(
            numeric[columns.get(i)]
                ? TerminalLines.padLeft(part, width)
                : TerminalLines.padRight(part, width));
        line.repeat(' ', GAP);
      }
      screen.line(ink, line.toString());
    }
  }

  private static String sign(Table.Mark mark) {
    return mark == Table.Mark.FLAG ? "! " : mark == Table.Mark.EMPHASIS ? "> " : "  ";
  }
}
