package gpurisk.reports.render.text;

import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.TornadoChart;
import gpurisk.reports.render.common.AxisRange;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.UnicodeText;
import gpurisk.reports.render.text.TerminalLines.Ink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** Charts of one line an item: its name, its figures, then its bar. */
final class TextBars {
  private static final int WIDEST_NAME = 30;
  private static final int WIDEST_BAR = 36;
  private static final int NARROWEST_BAR = 10;

  private TextBars() {}

  static void tornado(TerminalLines screen, TornadoChart chart) {
    AxisRange span = AxisRange.of(chart);
    double base = chart.baseline().value();
    List<TornadoChart.Swing> swings = chart.swings();
    BiFunction<Integer, Integer, char[]> bar =
        (row, width) -> {
          char[] cells = blank(width);
          TornadoChart.Swing swing = swings.get(row);
          boolean lowIsLonger = Math.abs(swing.atLow() - base) > Math.abs(swing.atHigh() - base);
          fill(cells, span, base, swing.atHigh(), '█');
          fill(cells, span, base, swing.atLow(), '░');
          if (lowIsLonger) {
            fill(cells, span, base, swing.atHigh(), '█');
          }
          fill(cells, span, base, base, '│');
          return cells;
        };
    write(screen, chart.table(), bar);
    Scale scale = span.scale(chart.axis().unit());
    screen.passage(
        Ink.FAINT,
        chart.axis().label() + ":  ░ input at P10  █ input at P90  │ mean " + scale.format(base));
  }

  static void bars(TerminalLines screen, Bars chart) {
    List<Bars.Bar> bars = chart.bars();
    AxisRange span = AxisRange.of(chart);
    BiFunction<Integer, Integer, char[]> bar =
        (row, width) -> {
          char[] cells = blank(width);
          double value = bars.get(row).value();
          double share = Math.abs(span.fraction(value) - span.fraction(0));
          if (value != 0) {
            fill(cells, span, 0, value, share * width < 0.5 ? '▏' : value < 0 ? '░' : '█');
          }
          return cells;
        };
    write(screen, chart.table(), bar);
  }

  /** Writes a chart's table with a bar, drawn for a given row and width, after each row. */
  private static void write(
      TerminalLines screen, Table table, BiFunction<Integer, Integer, char[]> bar) {
    CellTexts cells = new CellTexts(table);
    List<Table.Row> rows = table.rows();
    List<List<String>> lines = new ArrayList<>();
    lines.add(table.heads().stream().map(UnicodeText::line).toList());
    int[] widths = new int[table.heads().size()];
    for (int row = 0; row < rows.size(); row++) {
      List<String> line = new ArrayList<>();
      for (int column = 0; column < widths.length; column++) {
        line.add(cells.text(row, column));
      }
      lines.add(line);
    }
    for (List<String> line : lines) {
      Arrays.setAll(
          widths, column -> Math.max(widths[column], UnicodeText.width(line.get(column))));
    }
    widths[0] = Math.min(widths[0], WIDEST_NAME);
    int room =
        Math.min(WIDEST_BAR, TerminalLines.WIDTH - Arrays.stream(widths).sum() - 2 * widths.length);
    if (room < NARROWEST_BAR) {
      TextTable.write(screen, table);
      return;
    }
    for (int i = 0; i < lines.size(); i++) {
      List<String> name = UnicodeText.wrap(lines.get(i).getFirst(), widths[0]);
      StringBuilder line = new StringBuilder(TerminalLines.padRight(name.getFirst(), widths[0]));
      for (int column = 1; column < widths.length; column++) {
        line.append("  ").append(TerminalLines.padLeft(lines.get(i).get(column), widths[column]));
      }
      if (i == 0) {
        screen.line(Ink.FAINT, line.toString());
      } else {
        Ink ink = rows.get(i - 1).mark() == Table.Mark.NONE ? Ink.PLAIN : Ink.BOLD;
        String drawn = new String(bar.apply(i - 1, room)).stripTrailing();
        screen.line(screen.paint(ink, line.toString()) + "  " + screen.paint(Ink.ACCENT, drawn));
      }
      name.stream().skip(1).forEach(screen::line);
    }
  }

  private static char[] blank(int width) {
    return " ".repeat(width).toCharArray();
  }

  private static void fill(char[] cells, AxisRange span, double from, double to, char ink) {
    if (span.canPlace(from) && span.canPlace(to)) {
      int a = TextPlots.cell(span, from, cells.length);
      int b = TextPlots.cell(span, to, cells.length);
      Arrays.fill(cells, Math.min(a, b), Math.max(a, b) + 1, ink);
    }
  }
}
