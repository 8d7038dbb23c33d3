package gpurisk.reports.render.sheet;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Medium;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.BlockTables;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.UnicodeText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dhatim.fastexcel.BorderSide;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;

/** Fills one worksheet from the top, a block after another. Text is always stored as a string. */
final class SheetWriter {
  private static final String INK = "1B2330";
  private static final String NAVY = "1F4E79";
  private static final String GREY = "5B6470";

  /** By the custom of financial models, a number that formulas start from. */
  private static final String BLUE = "0000FF";

  private static final int NARROWEST = 12;
  private static final int WIDEST = 48;
  private static final int PASSAGE_WIDTH = 100;
  private static final int LONGEST_TEXT = 32_000;
  private static final int SCREEN_ROWS = 30;

  /** Words that run across the columns, and so wait until the widths are known. */
  private record Passage(int row, String text, int points) {}

  /** A table's words, which may need more than one line of their column. */
  private record Wrapped(int row, int column, String text) {}

  /** A table's column, or the errors of one. */
  private record Column(int index, boolean errors) {}

  private final Worksheet sheet;
  private final WorkbookFormulas formulas;
  private final Map<Integer, Integer> widths = new TreeMap<>();
  private final List<Passage> passages = new ArrayList<>();
  private final List<Wrapped> wrapped = new ArrayList<>();
  private int row;
  private int tables;
  private int frozenRows;

  SheetWriter(Worksheet sheet, WorkbookFormulas formulas) {
    this.sheet = sheet;
    this.formulas = formulas;
    formulas.sheet(sheet.getName());
  }

  void masthead(String title, String subtitle) {
    if (!title.isBlank()) {
      passage(title, 16).bold().fontColor(NAVY).set();
    }
    if (!subtitle.isBlank()) {
      passage(subtitle, 11).fontColor(GREY).set();
    }
    row += row > 0 ? 1 : 0;
  }

  void add(Section section) {
    if (!section.heading().isBlank()) {
      passage(section.heading(), 14).bold().fontColor(NAVY).set();
      row++;
    }
    // A curve's many points go last, so that they do not bury the tables that people look for.
    List<Block> blocks = new ArrayList<>(section.blocks(Medium.WORKBOOK));
    blocks.sort(Comparator.comparing(BlockTables::isCurve));
    for (Block block : blocks) {
      int start = row;
      block(block, section.heading());
      row += row > start ? 1 : 0;
    }
  }

  void finish() {
    int last = -1;
    int across = 0;
    while (across < PASSAGE_WIDTH) {
      across += widths.computeIfAbsent(++last, _ -> NARROWEST);
    }
    widths.forEach(sheet::width);
    for (Passage passage : passages) {
      sheet.range(passage.row, 0, passage.row, last).merge();
      int lines = UnicodeText.wrap(passage.text, across * 10 / passage.points).size();
      sheet.rowHeight(
          passage.row, Math.min(Worksheet.MAX_ROW_HEIGHT, lines * passage.points * 1.4));
    }
    fitRows();
    if (tables == 1 && frozenRows > 0) {
      sheet.freezePane(0, frozenRows);
      sheet.repeatRows(frozenRows - 1);
    }
    sheet.hideGridLines();
    sheet.pageOrientation("landscape");
    sheet.setFitToPage(true);
    sheet.fitToWidth((short) 1);
    sheet.fitToHeight((short) 0);
  }

  /** Makes room for wrapped words, which LibreOffice would print over the next row. */
  private void fitRows() {
    Map<Integer, Integer> lines = new TreeMap<>();
    for (Wrapped words : wrapped) {
      int room = widths.getOrDefault(words.column, NARROWEST) - 3;
      lines.merge(words.row, UnicodeText.wrap(words.text, room).size(), Math::max);
    }
    lines.values().removeIf(count -> count < 2);
    lines.forEach(
        (at, count) -> sheet.rowHeight(at, Math.min(Worksheet.MAX_ROW_HEIGHT, count * 11 * 1.4)));
  }

  private void block(Block block, String heading) {
    switch (block) {
      case Block.Prose prose when prose.voice() == Block.Voice.LEAD ->
          passage(prose.text(), 12).bold().set();
      case Block.Prose prose when prose.voice() == Block.Voice.NOTE ->
          passage(prose.text(), 10).fontColor(GREY).set();
      case Block.Prose prose -> passage(prose.text(), 11).set();
      case Block.Items list ->
          list.items().forEach(s -> passage((list.warnings() ? "Warning: " : "• ") + s, 11).set());
      case Block.Code code -> {
        title(code.title(), heading);
        for (String line : UnicodeText.verbatim(code.text()).lines().toList()) {
          text(0, line);
          sheet.style(row++, 0).fontName("Courier New").fontSize(10).set();
        }
      }
      default -> {
        int start = row;
        for (Table table : BlockTables.of(block)) {
          row += row > start ? 1 : 0;
          title(table.title(), heading);
          table(table);
        }
      }
    }
  }

  private void title(String title, String heading) {
    if (!title.isBlank() && !title.equals(heading)) {
      passage(title, 12).bold().set();
    }
  }

  private StyleSetter passage(String text, int points) {
    text(0, UnicodeText.line(text));
    passages.add(new Passage(row, text, points));
    return sheet.style(row++, 0).fontSize(points).wrapText(true).verticalAlignment("top");
  }

  private void table(Table table) {
    List<Table.Row> rows = table.rows();
    List<Column> columns = columns(table);
    tables++;
    if (table.hasHeads()) {
      heads(table, columns);
      frozenRows = rows.size() > SCREEN_ROWS && row < 8 ? row : 0;
    }
    CellTexts texts = new CellTexts(table);
    for (int i = 0; i < rows.size(); i++, row++) {
      Table.Mark mark = rows.get(i).mark();
      for (int x = 0; x < columns.size(); x++) {
        Column column = columns.get(x);
        StyleSetter style = rowStyle(x, mark);
        switch (rows.get(i).cells().get(column.index)) {
          case Cell.Figure figure when !column.errors ->
              figure(x, figure, texts.scale(i, column.index, figure), style);
          case Cell.Figure figure when figure.error() > 0 -> {
            Cell.Figure error = figure.unit().cell(figure.error(), figure.error());
            figure(x, error, Scale.of(error.unit(), error.error(), error.value()), style);
          }
          case Cell.Text text when !column.errors && !text.inline().isEmpty() -> {
            text(x, UnicodeText.line(text.inline()));
            wrapped.add(new Wrapped(row, x, UnicodeText.line(text.inline())));
            widen(x, Math.min(WIDEST, UnicodeText.width(text.inline()) + 3));
            style.wrapText(true).horizontalAlignment("left").indent(x == 0 ? 0 : 1);
          }
          default -> {}
        }
        style.set();
      }
      if (mark == Table.Mark.FLAG) {
        text(columns.size(), "!");
      }
    }
  }

  /** Leaves out pictures, and gives errors that are shown a column of their own. */
  private static List<Column> columns(Table table) {
    List<Column> columns = new ArrayList<>();
    List<Table.Row> rows = table.rows();
    for (int index = 0; index < table.heads().size(); index++) {
      boolean pictures = false;
      boolean errors = false;
      for (Table.Row row : rows) {
        Cell cell = row.cells().get(index);
        pictures |= cell instanceof Cell.Picture;
        errors |= cell instanceof Cell.Figure figure && figure.style() == Cell.Style.WITH_ERROR;
      }
      if (!pictures || table.isNumeric(index)) {
        columns.add(new Column(index, false));
      }
      if (errors) {
        columns.add(new Column(index, true));
      }
    }
    return columns;
  }

  private void heads(Table table, List<Column> columns) {
    for (int x = 0; x < columns.size(); x++) {
      Column column = columns.get(x);
      String head = column.errors ? "± (95%)" : UnicodeText.line(table.heads().get(column.index));
      boolean numeric = table.isNumeric(column.index);
      text(x, head);
      wrapped.add(new Wrapped(row, x, head));
      widen(x, Math.min(WIDEST / 2, UnicodeText.width(head) + 3));
      StyleSetter style = sheet.style(row, x).bold().fontColor("FFFFFF").fillColor(NAVY);
      style.horizontalAlignment(numeric ? "right" : "left").indent(numeric || x == 0 ? 0 : 1);
      style.wrapText(true).set();
    }
    row++;
  }

  private StyleSetter rowStyle(int column, Table.Mark mark) {
    // Without a font of its own, a cell is smaller in LibreOffice than its coloured neighbours.
    StyleSetter style = sheet.style(row, column).fontColor(INK).verticalAlignment("top");
    style.borderStyle(BorderSide.BOTTOM, BorderStyle.THIN).borderColor(BorderSide.BOTTOM, "D9DDE3");
    return switch (mark) {
      case NONE -> style;
      case EMPHASIS -> style.bold().fillColor("EAF1F8");
      case FLAG -> style.fillColor("FDF3E3");
      case TOTAL -> style.bold().borderStyle(BorderSide.TOP, BorderStyle.THIN);
    };
  }

  private void figure(int column, Cell.Figure figure, Scale scale, StyleSetter style) {
    style.horizontalAlignment("right");
    formulas.place(figure, row, column);
    if (column > 0 && !figure.name().isEmpty() && figure.formula().isEmpty()) {
      style.fontColor(BLUE);
    }
    if (Double.isFinite(figure.value())) {
      String format = ExcelNumberFormats.of(figure, scale);
      sheet.value(row, column, figure.value());
      style.format(format);
      widen(column, ExcelNumberFormats.width(figure, format) + 3);
    } else {
      text(column, figure.unit().nonFinite(figure.value()));
    }
  }

  /** Excel reads _x0041_ as an escape for "A", unless its underscore is escaped in turn. */
  private void text(int column, String text) {
    String kept = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    sheet.value(row, column, kept.replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_"));
  }

  private void widen(int column, int width) {
    widths.merge(column, Math.clamp(width, NARROWEST, Worksheet.MAX_COL_WIDTH), Math::max);
  }
}
