package gpurisk.reports.render.html;

import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.Histogram;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.TornadoChart;
import gpurisk.reports.render.common.AxisRange;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A chart with its legend and its table. It is drawn twice, for a page and for a phone, because a
 * drawing that merely shrank would take its lettering with it. The style sheet shows one.
 */
final class HtmlFigure {
  private static final int MOST_BARS = 20;
  private static final int MOST_TABLE_ROWS = 250;

  private final Chart chart;
  private final Table table;
  private final int count;
  private final List<Integer> rows;
  private final List<Integer> drawn;
  private final StringBuilder html = new StringBuilder();

  private HtmlFigure(Chart chart) {
    this.chart = chart;
    table = chart.table();
    count = table.rows().size();
    rows = choose(MOST_TABLE_ROWS);
    drawn = chart instanceof Bars || chart instanceof TornadoChart ? choose(MOST_BARS) : List.of();
  }

  /** The heading is markup, and may be empty. */
  static String of(Chart chart, String heading) {
    if (chart instanceof Histogram histogram) {
      AxisRange span = AxisRange.of(histogram.edges());
      if (span.min() == span.max()) {
        String value = histogram.axis().unit().exact(span.min());
        return heading
            + HtmlText.element("p", "", histogram.axis().label() + " is always " + value + ".");
      }
    }
    return new HtmlFigure(chart).write(heading);
  }

  private String write(String heading) {
    html.append("<figure>").append(heading);
    legend();
    for (int width : new int[] {Svg.WIDE, Svg.NARROW}) {
      Svg svg = new Svg(width);
      html.append(svg.finish(draw(svg), chart.title() + ": a chart of the table that follows"));
    }
    if (!drawn.isEmpty() && drawn.size() < count) {
      note(
          "The chart shows the "
              + drawn.size()
              + " largest of "
              + DisplayUnit.COUNT.format(count)
              + ".");
    }
    // A folded table does not print, and upright bars have no figures at their whiskers.
    html.append(chart instanceof Bars bars && bars.isUpright() ? "<details open>" : "<details>");
    html.append("<summary>Show as a table</summary>").append(HtmlTable.of(table, rows));
    if (rows.size() < count) {
      note(
          rows.size()
              + " rows of "
              + DisplayUnit.COUNT.format(count)
              + ". The workbook has them all.");
    }
    return html.append("</details></figure>").toString();
  }

  private double draw(Svg svg) {
    return switch (chart) {
      case Histogram histogram -> SvgPlots.histogram(svg, histogram, rows);
      case LineChart lines -> SvgPlots.lines(svg, lines, rows);
      case Bars bars
          when bars.isUpright() && count <= MOST_BARS && SvgPlots.fitsColumns(svg, bars) ->
          SvgPlots.columns(svg, bars);
      case Bars bars -> SvgBars.bars(svg, bars, drawn, rows);
      case TornadoChart tornado -> SvgBars.tornado(svg, tornado, drawn, rows);
      case HeatMap heat -> SvgHeatMap.draw(svg, heat, rows);
    };
  }

  /** So many rows, in their order: the longest bars, or else an even sample with both ends. */
  private List<Integer> choose(int most) {
    if (count <= most) {
      return IntStream.range(0, count).boxed().toList();
    }
    return switch (chart) {
      case Bars bars -> {
        List<Bars.Bar> all = bars.bars();
        yield largest(most, i -> all.get(i).emphasised() ? Double.MAX_VALUE : all.get(i).value());
      }
      case TornadoChart tornado -> {
        List<TornadoChart.Swing> all = tornado.swings();
        yield largest(most, i -> all.get(i).atHigh() - all.get(i).atLow());
      }
      default ->
          IntStream.range(0, most).mapToObj(i -> (int) (i * (count - 1L) / (most - 1))).toList();
    };
  }

  private List<Integer> largest(int most, IntToDoubleFunction size) {
    return IntStream.range(0, count)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -Math.abs(size.applyAsDouble(i))))
        .limit(most)
        .sorted()
        .toList();
  }

  private void legend() {
    String block = "M0 1h22v10H0z";
    String stroke = "M1 6H21";
    StringBuilder keys = new StringBuilder();
    switch (chart) {
      case TornadoChart tornado -> {
        keys.append(key("low", block, tornado.lowLabel()));
        keys.append(key("high", block, tornado.highLabel()));
      }
      case Bars bars when bars.hasRanges() -> {
        keys.append(key("bar", block, bars.valueHead()));
        keys.append(key("whisker", stroke + "M1 2v8M21 2v8", "P10 to P90"));
      }
      case LineChart lines -> {
        List<LineChart.Series> all = lines.series();
        boolean alone = lines.curves().size() == 1 && lines.levels().isEmpty();
        for (int i = 0; i < all.size() && !alone; i++) {
          String steps = all.get(i).stroke() == LineChart.Stroke.DOTS ? "M11 6h0" : stroke;
          keys.append(key(SvgPlots.style(all.get(i), i), steps, all.get(i).label()));
        }
        for (int i = lines.bands().size() - 1; i >= 0; i--) {
          keys.append(key(i == 0 ? "band" : "band inner", block, lines.bands().get(i).label()));
        }
        for (Chart.Marker level : lines.levels()) {
          String value = lines.y().unit().format(level.value());
          keys.append(key("level", stroke, level.label() + " (" + value + ")"));
        }
      }
      default -> {}
    }
    html.append(keys.isEmpty() ? "" : "<p class=\"legend\">" + keys + "</p>");
  }

  private static String key(String style, String steps, String label) {
    String swatch = "<path class=\"" + style + "\" d=\"" + steps + "\"/>";
    return label.isBlank()
        ? ""
        : "<span><svg aria-hidden=\"true\" viewBox=\"0 0 22 12\">"
            + (swatch + "</svg>" + HtmlText.words(label) + "</span> ");
  }

  private void note(String text) {
    html.append(HtmlText.element("p", "note", text));
  }
}
