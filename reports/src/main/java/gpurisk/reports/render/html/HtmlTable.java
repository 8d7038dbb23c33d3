package gpurisk.reports.render.html;

import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.UnicodeText;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table that scrolls within itself when it is too wide, shrinks to fit in print, and becomes a
 * stack of cards on a phone if it is wordy.
 */
final class HtmlTable {
  /** After so many rows only flagged ones get a picture or a JSON path, to keep the file small. */
  private static final int PICTURED_ROWS = 300;

  private static final int ROWS_KEPT_TOGETHER = 14;
  private static final int MOST_STACKED_COLUMNS = 12;
  private static final int DENSE_COLUMNS = 7;
  private static final int PRINTED_WIDTH = 670;

  /** A cell as the template shows it. Only a flagged row's first cell carries the flag. */
  record Entry(Cell cell, String text, @Nullable String style, boolean flagged) {}

  private final Table table;
  private final List<Table.Row> rows;
  private final List<Integer> shownRows;
  private final CellTexts texts;
  private final boolean[] numeric;

  HtmlTable(Table table, List<Integer> shownRows) {
    this.table = table;
    this.shownRows = shownRows;
    rows = table.rows();
    texts = new CellTexts(table);
    numeric = new boolean[table.heads().size()];
    for (int column = 0; column < numeric.length; column++) {
      numeric[column] = table.isNumeric(column);
    }
  }

  static HtmlTable of(Table table) {
    return new HtmlTable(table, IntStream.range(0, table.rows().size()).boxed().toList());
  }

  /** The heads, or none if all are empty. */
  List<String> heads() {
    return table.hasHeads() ? table.heads() : List.of();
  }

  List<Integer> shownRows() {
    return shownRows;
  }

  boolean isNumeric(int column) {
    return numeric[column];
  }

  boolean isShort() {
    return rows.size() <= ROWS_KEPT_TOGETHER / (numeric.length < DENSE_COLUMNS ? 1 : 2);
  }

  @Nullable String classes() {
    StringJoiner classes = new StringJoiner(" ");
    if (numeric.length >= DENSE_COLUMNS) {
      classes.add("dense");
    }
    if (!table.hasHeads()) {
      classes.add("facts");
    }
    if (stacks()) {
      classes.add("stack");
    }
    return classes.length() == 0 ? null : classes.toString();
  }

  @Nullable String styles() {
    StringJoiner styles = new StringJoiner(";");
    for (int column = 1; column < numeric.length && stacks(); column++) {
      styles.add("--h" + (column + 1) + ":" + cssString(table.heads().get(column)));
    }
    int least = IntStream.range(0, numeric.length).map(this::leastWidth).sum();
    if (least > PRINTED_WIDTH) {
      styles.add("--fit:" + 100 * PRINTED_WIDTH / least + "%");
    }
    return styles.length() == 0 ? null : styles.toString();
  }

  @Nullable String rowClass(int row) {
    Table.Mark mark = rows.get(row).mark();
    return mark == Table.Mark.NONE ? null : mark.name().toLowerCase(Locale.ROOT);
  }

  List<Entry> entries(int row) {
    return IntStream.range(0, numeric.length).mapToObj(column -> entry(row, column)).toList();
  }

  String note() {
    boolean unpictured =
        shownRows.stream()
            .filter(row -> !isPictured(row))
            .flatMap(row -> rows.get(row).cells().stream())
            .anyMatch(Cell.Picture.class::isInstance);
    return unpictured
        ? "To keep the file small, only the first " + PICTURED_ROWS + " rows have a picture."
        : "";
  }

  private Entry entry(int row, int column) {
    boolean flagged = column == 0 && rows.get(row).mark() == Table.Mark.FLAG;
    String style = numeric[column] ? "n" : null;
    return switch (rows.get(row).cells().get(column)) {
      case Cell.Figure figure ->
          new Entry(
              isPictured(row) ? figure : figure.at(""),
              HtmlText.words(texts.text(row, column)),
              null,
              flagged);
      case Cell.Text text ->
          new Entry(
              text,
              text.code() || column == 0 ? text.text() : HtmlText.words(text.text()),
              style == null && hasLongWord(text.inline()) ? "w" : style,
              flagged);
      case Cell.Picture picture ->
          new Entry(isPictured(row) ? picture : Cell.blank(), "", style, flagged);
    };
  }

  private boolean isPictured(int row) {
    return row < PICTURED_ROWS || rows.get(row).mark() == Table.Mark.FLAG;
  }

  private boolean stacks() {
    boolean wordy = IntStream.range(1, numeric.length).anyMatch(column -> !numeric[column]);
    return wordy && numeric.length > 4 && numeric.length <= MOST_STACKED_COLUMNS;
  }

  /** About how many pixels a column needs in print, with its words wrapped. */
  private int leastWidth(int column) {
    int widest = 0;
    for (int row = 0; row < rows.size(); row++) {
      widest = Math.max(widest, UnicodeText.width(texts.text(row, column)));
    }
    int characters = numeric[column] ? widest : Math.min(widest, column == 0 ? 18 : 13);
    for (String word : UnicodeText.wrap(table.heads().get(column), 12)) {
      characters = Math.max(characters, UnicodeText.width(word));
    }
    return characters * 13 / 2 + 12;
  }

  /** Whether some run of characters offers the browser no place to break a line. */
  private static boolean hasLongWord(String text) {
    int run = 0;
    for (int i = 0; i < text.length() && run <= 14; i++) {
      run = " ._(".indexOf(text.charAt(i)) >= 0 ? 0 : run + 1;
    }
    return run > 14 || text.length() > 40;
  }

  /** Every character but a letter or a digit is escaped, so the text cannot end the string. */
  private static String cssString(String text) {
    return UnicodeText.line(text)
        .codePoints()
        .mapToObj(
            c ->
                Character.isLetterOrDigit(c)
                    ? Character.toString(c)
                    : "\\" + Integer.toHexString(c) + " ")
        .collect(Collectors.joining("", "'", "'"));
  }
}
