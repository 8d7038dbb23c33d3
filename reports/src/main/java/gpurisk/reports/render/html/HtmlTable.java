package gpurisk.reports.render.html;

import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.AxisRange;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.RawNumber;
import gpurisk.reports.render.common.UnicodeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A table that scrolls within itself when it is too wide, shrinks to fit in print, and becomes a
 * stack of cards on a phone if it is wordy. End tags that HTML makes optional are left out, which
 * tells in a table of thousands of rows.
 */
final class HtmlTable {
  /** After so many rows only flagged ones get a picture or a JSON path, to keep the file small. */
  private static final int PICTURED_ROWS = 300;

  private static final int ROWS_KEPT_TOGETHER = 14;
  private static final int MOST_STACKED_COLUMNS = 12;
  private static final int DENSE_COLUMNS = 7;
  private static final int PRINTED_WIDTH = 670;

  private final Table table;
  private final List<Table.Row> rows;
  private final CellTexts texts;
  private final boolean[] numeric;
  private final StringBuilder html = new StringBuilder();
  private boolean unpictured;

  private HtmlTable(Table table) {
    this.table = table;
    rows = table.rows();
    texts = new CellTexts(table);
    numeric = new boolean[table.heads().size()];
    for (int column = 0; column < numeric.length; column++) {
      numeric[column] = table.isNumeric(column);
    }
  }

  static String of(Table table) {
    return of(table, IntStream.range(0, table.rows().size()).boxed().toList());
  }

  static String of(Table table, List<Integer> shownRows) {
    return new HtmlTable(table).write(shownRows);
  }

  /** The attributes by which a program reads a figure: null stands for what it does in JSON. */
  static String data(Cell.Figure figure) {
    String raw = Double.isFinite(figure.value()) ? RawNumber.of(figure.value()) : "null";
    String path =
        figure.path().isEmpty() ? "" : " data-path=\"" + HtmlText.escape(figure.path()) + '"';
    return " data-value=\"" + raw + '"' + path;
  }

  private String write(List<Integer> shownRows) {
    boolean small = rows.size() <= ROWS_KEPT_TOGETHER / (numeric.length < DENSE_COLUMNS ? 1 : 2);
    html.append(small ? "<div class=\"scroll whole\">" : "<div class=\"scroll\">");
    open();
    if (table.hasHeads()) {
      html.append("<thead><tr>");
      for (int column = 0; column < numeric.length; column++) {
        html.append(numeric[column] ? "<th class=\"n\">" : "<th>");
        html.append(breakable(HtmlText.words(table.heads().get(column))));
      }
    }
    html.append("<tbody>");
    for (int row : shownRows) {
      Table.Mark mark = rows.get(row).mark();
      String style = " class=\"" + mark.name().toLowerCase(Locale.ROOT) + '"';
      html.append("\n<tr").append(mark == Table.Mark.NONE ? "" : style).append('>');
      for (int column = 0; column < numeric.length; column++) {
        cell(row, column);
      }
    }
    html.append("</table></div>");
    if (unpictured) {
      String why =
          "To keep the file small, only the first " + PICTURED_ROWS + " rows have a picture.";
      html.append(HtmlText.element("p", "note", why));
    }
    return html.toString();
  }

  private void open() {
    List<String> classes = new ArrayList<>();
    List<String> styles = new ArrayList<>();
    int columns = numeric.length;
    if (columns >= DENSE_COLUMNS) {
      classes.add("dense");
    }
    if (!table.hasHeads()) {
      classes.add("facts");
    }
    boolean wordy = IntStream.range(1, columns).anyMatch(column -> !numeric[column]);
    if (wordy && columns > 4 && columns <= MOST_STACKED_COLUMNS) {
      classes.add("stack");
      for (int column = 1; column < columns; column++) {
        styles.add("--h" + (column + 1) + ":" + cssString(table.heads().get(column)));
      }
    }
    int least = IntStream.range(0, columns).map(this::leastWidth).sum();
    if (least > PRINTED_WIDTH) {
      styles.add("--fit:" + 100 * PRINTED_WIDTH / least + "%");
    }
    html.append("<table");
    html.append(classes.isEmpty() ? "" : " class=\"" + String.join(" ", classes) + '"');
    html.append(styles.isEmpty() ? "" : " style=\"" + String.join(";", styles) + '"').append('>');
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

  private void cell(int row, int column) {
    boolean flagged = rows.get(row).mark() == Table.Mark.FLAG;
    Cell cell = rows.get(row).cells().get(column);
    html.append(column == 0 ? "<th" : "<td");
    if (cell instanceof Cell.Figure figure) {
      html.append(data(row < PICTURED_ROWS || flagged ? figure : figure.at("")));
    } else if (numeric[column]) {
      html.append(" class=\"n\"");
    } else if (cell instanceof Cell.Text text && hasLongWord(text.inline())) {
      html.append(" class=\"w\"");
    }
    html.append('>').append(flagged && column == 0 ? "<b class=\"mark\">!</b> " : "");
    switch (cell) {
      case Cell.Figure _ -> html.append(HtmlText.words(texts.text(row, column)));
      case Cell.Text text -> {
        boolean verbatim = text.code() || column == 0;
        String words =
            breakable(verbatim ? HtmlText.escape(text.text()) : HtmlText.words(text.text()));
        html.append(text.code() ? "<code>" + words + "</code>" : words);
        html.append(HtmlText.element("small", "", text.detail()));
      }
      case Cell.Picture picture -> {
        if (row < PICTURED_ROWS || flagged) {
          picture(picture.heights());
        } else {
          unpictured = true;
        }
      }
    }
  }

  private void picture(List<Double> heights) {
    double tallest = AxisRange.of(heights).max();
    if (tallest <= 0) {
      return;
    }
    html.append("<svg role=\"img\" aria-label=\"Distribution\" preserveAspectRatio=\"none\"");
    html.append(" viewBox=\"0 0 ").append(heights.size()).append(" 40\"><path d=\"M0 40");
    for (double height : heights) {
      html.append('V')
          .append(40 - Math.clamp(Math.round(40 * height / tallest), 0, 40))
          .append("h1");
    }
    html.append("V40z\"/></svg>");
  }

  /** Whether some run of characters offers the browser no place to break a line. */
  private static boolean hasLongWord(String text) {
    int run = 0;
    for (int i = 0; i < text.length() && run <= 14; i++) {
      run = " ._(".indexOf(text.charAt(i)) >= 0 ? 0 : run + 1;
    }
    return run > 14 || text.length() > 40;
  }

  /** Lets a path or a formula break after its punctuation. */
  private static String breakable(String escaped) {
    return escaped.replaceAll("(?<=\\p{L}[._(])(?=[\\p{L}\\d])", "<wbr>");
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
