package gpurisk.reports.render.text;

import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Histogram;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.render.common.AxisRange;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.UnicodeText;
import gpurisk.reports.render.text.TerminalLines.Ink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Histograms and curves in characters. */
final class TextPlots {
  private static final int COLUMNS = 60;
  private static final int HISTOGRAM_ROWS = 3;
  private static final int CURVE_ROWS = 9;
  private static final String PENS = "•+xo*#";

  private TextPlots() {}

  /** Three lines of bars, an axis with its ends, and a line that names the markers. */
  static void histogram(TerminalLines screen, Histogram chart) {
    AxisRange bins = AxisRange.of(chart.edges());
    if (bins.min() == bins.max()) {
      String value = chart.axis().unit().exact(bins.min());
      screen.passage(Ink.PLAIN, chart.axis().label() + " is always " + value + ".");
      return;
    }
    AxisRange span = AxisRange.of(chart.edges(), chart.markers(), false);
    double[] heights = rebin(chart, span);
    double tallest = Double.MIN_VALUE;
    for (double height : heights) {
      tallest = Math.max(tallest, height);
    }
    Scale scale = span.scale(chart.axis().unit());
    String start = UnicodeText.line(scale.bare(span.min())) + " ";
    String end = " " + UnicodeText.line(scale.brief(span.max()));
    boolean endsBeside = UnicodeText.width(start + end) + COLUMNS <= TerminalLines.WIDTH;
    String indent = endsBeside ? " ".repeat(UnicodeText.width(start)) : "";
    for (int row = HISTOGRAM_ROWS - 1; row >= 0; row--) {
      StringBuilder line = new StringBuilder(indent);
      for (double height : heights) {
        line.append(CellTexts.block(Math.round(height / tallest * HISTOGRAM_ROWS * 8) - row * 8L));
      }
      screen.line(Ink.ACCENT, line.toString());
    }
    String rule = rule(span, chart.markers());
    screen.line(Ink.FAINT, endsBeside ? start + rule + end : rule);
    if (!endsBeside) {
      screen.line(
          Ink.FAINT, start + TerminalLines.padLeft(end, COLUMNS - UnicodeText.width(start)));
    }
    key(screen, indent, markerKey(span, chart.axis().unit(), chart.markers()));
  }

  static void lines(TerminalLines screen, LineChart chart) {
    AxisRange across = AxisRange.across(chart);
    AxisRange up = AxisRange.up(chart);
    char[][] grid = new char[CURVE_ROWS][COLUMNS];
    for (char[] row : grid) {
      Arrays.fill(row, ' ');
    }
    List<String> key = new ArrayList<>();
    for (LineChart.Band band : chart.bands()) {
      for (int x = 0; x < COLUMNS; x++) {
        double low = valueIn(band.low(), across, x);
        double high = valueIn(band.high(), across, x);
        if (Double.isFinite(low + high)) {
          for (int y = cell(up, low, CURVE_ROWS); y <= cell(up, high, CURVE_ROWS); y++) {
            grid[y][x] = key.isEmpty() ? '░' : '▒';
          }
        }
      }
      key.add((key.isEmpty() ? "░ " : "▒ ") + band.label());
    }
    for (Chart.Marker level : chart.levels()) {
      if (up.canPlace(level.value())) {
        Arrays.fill(grid[cell(up, level.value(), CURVE_ROWS)], '╌');
        key.add("╌ " + level.label());
      }
    }
    List<LineChart.Series> series = chart.series();
    for (int i = series.size() - 1; i >= 0; i--) {
      char pen = PENS.charAt(i % PENS.length());
      for (int x = 0; x < COLUMNS; x++) {
        double y = valueIn(series.get(i), across, x);
        if (Double.isFinite(y)) {
          grid[cell(up, y, CURVE_ROWS)][x] = pen;
        }
      }
      String label = series.get(i).label().isEmpty() ? chart.y().label() : series.get(i).label();
      key.addFirst(pen + " " + label);
    }
    key.addAll(markerKey(across, chart.x().unit(), chart.markers()));
    key(screen, frame(screen, chart, grid, across, up), key);
  }

  /** Which of so many cells a value falls in. */
  static int cell(AxisRange span, double value, int cells) {
    return Math.clamp(Math.round(span.fraction(value) * (cells - 1)), 0, cells - 1);
  }

  /** Writes the grid inside its axes, and returns the indent at which the grid starts. */
  private static String frame(
      TerminalLines screen, LineChart chart, char[][] grid, AxisRange across, AxisRange up) {
    Scale scale = up.scale(chart.y().unit());
    String[] labels = new String[CURVE_ROWS];
    int margin = 0;
    for (int y = 0; y < CURVE_ROWS; y++) {
      boolean labelled = up.min() == up.max() ? y == CURVE_ROWS / 2 : y % (CURVE_ROWS / 2) == 0;
      labels[y] = labelled ? UnicodeText.line(scale.brief(up.valueAt(y / (CURVE_ROWS - 1.0)))) : "";
      margin = Math.max(margin, UnicodeText.width(labels[y]));
    }
    for (int y = CURVE_ROWS - 1; y >= 0; y--) {
      String axis = TerminalLines.padLeft(labels[y], margin) + (labels[y].isEmpty() ? " │" : " ┤");
      screen.line(
          screen.paint(Ink.FAINT, axis)
              + screen.paint(Ink.ACCENT, new String(grid[y]).stripTrailing()));
    }
    String indent = " ".repeat(margin + 2);
    screen.line(Ink.FAINT, indent.substring(1) + "└" + rule(across, chart.markers()));
    List<String> ends = chart.x().unit().formatAll(across.min(), across.max());
    String start = UnicodeText.line(ends.getFirst());
    String end = UnicodeText.line(ends.getLast());
    int room = COLUMNS - UnicodeText.width(start + end);
    String label = UnicodeText.line(chart.x().label()) + (across.log() ? " (log scale)" : "");
    String name = UnicodeText.wrap(label, Math.max(1, room - 2)).getFirst();
    String middle =
        TerminalLines.padRight(
            TerminalLines.padLeft(name, (room + UnicodeText.width(name)) / 2), room);
    screen.line(Ink.FAINT, indent + start + middle + end);
    return indent;
  }

  /** A curve's value in one column of the plot, or NaN where it has none. */
  private static double valueIn(LineChart.Series curve, AxisRange across, int column) {
    double x = across.valueAt(column / (COLUMNS - 1.0));
    List<Double> xs = curve.xs();
    double nearest = Double.NaN;
    for (int i = 0; i < xs.size(); i++) {
      if (!across.canPlace(xs.get(i))) {
        continue;
      }
      double y = curve.ys().get(i);
      if (curve.stroke() != LineChart.Stroke.DOTS
          && i + 1 < xs.size()
          && xs.get(i) <= x
          && x < xs.get(i + 1)) {
        double from = across.fraction(xs.get(i));
        double part = (across.fraction(x) - from) / (across.fraction(xs.get(i + 1)) - from);
        return curve.stroke() == LineChart.Stroke.STEPS
            ? y
            : y + part * (curve.ys().get(i + 1) - y);
      }
      nearest = cell(across, xs.get(i), COLUMNS) == column ? y : nearest;
    }
    return nearest;
  }

  /** Spreads each bin's share evenly over the columns that it covers. */
  private static double[] rebin(Histogram chart, AxisRange span) {
    double[] heights = new double[COLUMNS];
    for (int bin = 0; bin < chart.shares().size(); bin++) {
      double from = span.fraction(chart.edges().get(bin)) * COLUMNS;
      double to = span.fraction(chart.edges().get(bin + 1)) * COLUMNS;
      double share = chart.shares().get(bin);
      if (Double.isFinite(from + to + share)) {
        for (int x = Math.min((int) from, COLUMNS - 1); x < COLUMNS && x <= to; x++) {
          double overlap = Math.min(to, x + 1) - Math.max(from, x);
          heights[x] += to > from ? share * overlap / (to - from) : share;
        }
      }
    }
    return heights;
  }

  private static String rule(AxisRange span, List<Chart.Marker> markers) {
    char[] rule = "─".repeat(COLUMNS).toCharArray();
    for (Chart.Marker marker : markers) {
      if (span.canPlace(marker.value())) {
        rule[cell(span, marker.value(), COLUMNS)] = '▲';
      }
    }
    return new String(rule);
  }

  /** Names the markers from left to right, as they stand on the axis. */
  private static List<String> markerKey(
      AxisRange span, DisplayUnit unit, List<Chart.Marker> markers) {
    List<Chart.Marker> sorted = new ArrayList<>();
    for (Chart.Marker marker : markers) {
      int at = 0;
      while (at < sorted.size() && sorted.get(at).value() <= marker.value()) {
        at++;
      }
      sorted.add(at, marker);
    }
    List<String> key = new ArrayList<>();
    for (Chart.Marker marker : sorted) {
      String sign = span.canPlace(marker.value()) ? "▲ " : "";
      key.add(sign + marker.label() + " " + span.brief(unit, marker.value()));
    }
    return key;
  }

  /** Writes the entries on as few lines as keep each one whole. */
  private static void key(TerminalLines screen, String indent, List<String> entries) {
    String line = "";
    for (String entry : entries) {
      if (!line.isEmpty() && UnicodeText.width(indent + line + entry) > TerminalLines.WIDTH) {
        screen.item(Ink.FAINT, indent, line);
        line = "";
      }
      line += entry + "  ";
    }
    screen.item(Ink.FAINT, indent, line);
  }
}
