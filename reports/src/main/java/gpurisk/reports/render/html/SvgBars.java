package gpurisk.reports.render.html;

import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.doc.TornadoChart;
import gpurisk.reports.render.common.AxisRange;
import java.util.ArrayList;
import java.util.List;

/**
 * The charts with a horizontal bar for each named item. Names stand beside the bars, or above them
 * on a phone. Each method draws the items that it is given, and returns the height.
 */
final class SvgBars {
  private static final int WIDEST_NAME = 230;
  private static final int HALF_BAR = 7;

  private final Svg svg;
  private final AxisTicks across;
  private final double left;
  private final double right;
  private final double top;
  private final double pitch;
  private final double bottom;

  /** Draws the names and the grid, and keeps room for figures at each end of the bars. */
  private SvgBars(
      Svg svg, Chart.Axis axis, AxisRange span, List<String> names, double[] margins, double top) {
    this.svg = svg;
    this.top = top;
    double room = svg.isNarrow() ? svg.width() - 8 : Math.min(WIDEST_NAME, Svg.widest(names) + 1);
    left = (svg.isNarrow() ? 0 : room + 12) + Math.min(margins[0], 120);
    right = svg.width() - Math.min(margins[1], 120);
    pitch = svg.isNarrow() ? 40 : Svg.widest(names) > room ? 34 : 26;
    bottom = top + pitch * names.size() + 4;
    across = AxisTicks.horizontal(axis, span, right - left);
    for (double tick : across.ticks()) {
      upright("grid", tick, names.size());
    }
    for (int i = 0; i < names.size(); i++) {
      List<String> lines = Svg.wrap(names.get(i), room, svg.isNarrow() ? 1 : 2);
      double baseline = svg.isNarrow() ? y(i) - 13 : y(i) + 4 - (lines.size() - 1) * 7;
      for (String line : lines) {
        svg.text(0, baseline, Svg.Anchor.START, "name", line);
        baseline += 14;
      }
    }
  }

  static double bars(Svg svg, Bars chart, List<Integer> drawn, List<Integer> rows) {
    List<Bars.Bar> bars = drawn.stream().map(chart.bars()::get).toList();
    Scale scale =
        Scale.of(chart.axis().unit(), 0, bars.stream().mapToDouble(Bars.Bar::value).toArray());
    List<String> values = bars.stream().map(bar -> scale.bare(bar.value())).toList();
    List<String> names = bars.stream().map(Bars.Bar::label).toList();
    String head = Svg.clip(chart.valueHead(), 100);
    double[] margins = {2, Math.max(Svg.widest(values), Svg.measure(head)) + 16};
    SvgBars plot = new SvgBars(svg, chart.axis(), AxisRange.of(chart), names, margins, 16);
    // In a column of their own, since a figure beside a whisker would be taken for its end.
    svg.text(svg.width(), 12, Svg.Anchor.END, "", head);
    for (int i = 0; i < bars.size(); i++) {
      Bars.Bar bar = bars.get(i);
      double y = plot.y(i);

      if (Double.isFinite(bar.value())) {
        plot.bar(style(bar), 0, bar.value(), y - HALF_BAR, y + HALF_BAR);
      }
      if (bar.hasRange()) {
        svg.line("whisker", plot.x(bar.low()), y, plot.x(bar.high()), y);
        for (double cap : List.of(bar.low(), bar.high())) {
          svg.path(
              "whisker", Double.isFinite(cap) ? "M" + Svg.point(plot.x(cap), y - 4) + "v8" : "");
        }
      }
      svg.text(svg.width(), y + 4, Svg.Anchor.END, "strong", values.get(i));
    }
    plot.upright("axis", 0, bars.size());
    return plot.close(drawn, rows);
  }

  static double tornado(Svg svg, TornadoChart chart, List<Integer> drawn, List<Integer> rows) {
    List<TornadoChart.Swing> swings = drawn.stream().map(chart.swings()::get).toList();
    AxisRange span = AxisRange.of(chart);
    Scale scale = span.scale(chart.axis().unit());
    List<String> ends = new ArrayList<>();
    swings.forEach(s -> ends.addAll(List.of(scale.bare(s.atLow()), scale.bare(s.atHigh()))));
    double margin = Svg.widest(ends) + 9;
    MarkerLabels mean = new MarkerLabels(svg, List.of(chart.baseline()), span, chart.axis().unit());
    List<String> names = swings.stream().map(TornadoChart.Swing::label).toList();
    SvgBars plot =
        new SvgBars(
            svg, chart.axis(), span, names, new double[] {margin, margin}, mean.height() + 2);
    double base = Double.isFinite(chart.baseline().value()) ? chart.baseline().value() : span.min();
    for (int i = 0; i < swings.size(); i++) {
      plot.swing(swings.get(i), base, scale, plot.y(i));
    }
    mean.draw(plot::x, plot.top, plot.top);
    plot.upright("whisker", base, swings.size());
    return mean.drawKey(plot.close(drawn, rows));
  }

  static String style(Bars.Bar bar) {
    return bar.emphasised() ? "bar best" : "bar";
  }

  /** Two bars on one side of the baseline share the row's height, so neither hides the other. */
  private void swing(TornadoChart.Swing swing, double base, Scale scale, double y) {
    double low = swing.atLow();
    double high = swing.atHigh();
    boolean oneSide = (low - base) * (high - base) > 0;
    bar("low", base, low, y - HALF_BAR, oneSide ? y : y + HALF_BAR);
    bar("high", base, high, oneSide ? y : y - HALF_BAR, y + HALF_BAR);
    if (Double.isFinite(swing.joinedLow() + swing.joinedHigh())) {
      double under = y + HALF_BAR + 3;
      svg.path(
          "whisker",
          "M"
              + Svg.point(x(swing.joinedLow()), under - 3)
              + "v6v-3H"
              + Svg.round(x(swing.joinedHigh()))
              + "v3v-6");
    }
    boolean rising =
        !(low > high || (Double.isNaN(high) && low > base) || (Double.isNaN(low) && high < base));
    double first = rising ? low : high;
    double second = rising ? high : low;
    double start = x(first < base ? first : base);
    double end = x(second > base ? second : base);
    svg.text(start - 5, y + 4, Svg.Anchor.END, "halo", scale.bare(first));
    svg.text(end + 5, y + 4, Svg.Anchor.START, "halo", scale.bare(second));
  }

  private void bar(String style, double from, double to, double y1, double y2) {
    if (Double.isFinite(to)) {
      svg.path(style, Svg.box(x(from), y1, x(to), y2));
    }
  }

  /** A line down the plot at a value. On a phone it breaks for each name. */
  private void upright(String style, double value, int items) {
    StringBuilder steps = new StringBuilder();
    for (int i = 0; i < items; i++) {
      steps.append('M').append(Svg.point(x(value), y(i) - 10)).append("v20");
    }
    svg.path(
        style, svg.isNarrow() ? steps : "M" + Svg.point(x(value), top) + "V" + Svg.round(bottom));
  }

  private double close(List<Integer> drawn, List<Integer> rows) {
    svg.readings(
        "ys",
        rows.stream().map(r -> drawn.contains(r) ? y(drawn.indexOf(r)) : Double.NaN).toList());
    return across.drawBelow(svg, left, right, bottom);
  }

  private double x(double value) {
    return across.place(value, left, right);
  }

  private double y(int item) {
    return top + pitch * item + (svg.isNarrow() ? 27 : pitch / 2);
  }
}
