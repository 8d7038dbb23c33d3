package gpurisk.reports.render.html;

import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.render.common.AxisRange;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A heat map in one hue from light to dark, with its values in the cells when they fit. */
final class SvgHeatMap {
  private static final int SHADES = 9;
  private static final int FIRST_DARK_SHADE = 6;
  private static final int TOP = 20;
  private static final int LONGEST_FIGURE = 90;
  private static final int SHORTEST_NAME = 30;

  private final Svg svg;
  private final HeatMap chart;
  private final List<HeatMap.Row> rows;
  private final List<Double> values;
  private final AxisRange span;
  private final Scale scale;
  private final double left;
  private final double width;
  private final double height;

  private SvgHeatMap(Svg svg, HeatMap chart) {
    this.svg = svg;
    this.chart = chart;
    rows = chart.rows();
    values = rows.stream().flatMap(row -> row.values().stream()).toList();
    span = AxisRange.of(values);
    scale =
        Scale.of(
            chart.value().unit(), chart.error(), values.stream().mapToDouble(v -> v).toArray());
    double names = Svg.widest(rows.stream().map(HeatMap.Row::label).toList());
    left = Math.min(svg.width() / 4.0, names + 1) + 8;
    width = (svg.width() - left) / chart.columns().size();
    height = Math.min(28, 480.0 / rows.size());
  }

  /** Returns the height. */
  static double draw(Svg svg, HeatMap chart, List<Integer> tableRows) {
    SvgHeatMap grid = new SvgHeatMap(svg, chart);
    grid.cells();
    svg.readings("ys", tableRows.stream().map(grid::y).toList());
    svg.readings("xs", IntStream.range(0, chart.columns().size()).mapToObj(grid::x).toList());
    return grid.key(grid.labels());
  }

  /** One path a shade keeps a grid of thousands small. */
  private void cells() {
    int columns = chart.columns().size();
    List<StringBuilder> paths = Stream.generate(StringBuilder::new).limit(SHADES + 1).toList();
    double gap = Math.min(width, height) > 12 ? 1 : 0;
    for (int i = 0; i < values.size(); i++) {
      double x = x(i % columns) - width / 2;
      double y = y(i / columns) - height / 2;
      paths.get(shade(values.get(i))).append(Svg.box(x, y, x + width - gap, y + height - gap));
    }
    for (int shade = 0; shade <= SHADES; shade++) {
      svg.path("heat h" + shade, paths.get(shade));
    }
    List<String> texts = values.stream().map(scale::bare).toList();
    if (height >= Svg.LINE && Svg.widest(texts) + 2 <= width) {
      for (int i = 0; i < texts.size(); i++) {
        String style = shade(values.get(i)) >= FIRST_DARK_SHADE ? "reversed" : "name";
        svg.text(x(i % columns), y(i / columns) + 4, Svg.Anchor.MIDDLE, style, texts.get(i));
      }
    }
  }

  /** Labels as many rows and columns as have room, and returns the y below them. */
  private double labels() {
    svg.text(0, 12, Svg.Anchor.START, "", Svg.clip(chart.rowsLabel(), svg.width()));
    for (int i = 0; i < rows.size(); i += (int) Math.ceil(Svg.LINE / height)) {
      svg.text(left - 7, y(i) + 4, Svg.Anchor.END, "", Svg.clip(rows.get(i).label(), left - 8));
    }
    double bottom = TOP + height * rows.size();
    double widest = Svg.widest(chart.columns());
    // Figures are thinned out, since the rest can be inferred. Long names are cut short.
    double room = Math.max(width - 4, widest <= LONGEST_FIGURE ? widest : SHORTEST_NAME);
    int stride = (int) Math.ceil((room + 3) / width);
    for (int i = 0; i < chart.columns().size(); i += stride) {
      String label = Svg.clip(chart.columns().get(i), room);
      double half = Svg.measure(label) / 2;
      if (x(i) >= half && x(i) + half <= svg.width()) {
        svg.text(x(i), bottom + 15, Svg.Anchor.MIDDLE, "", label);
      }
    }
    String title = Svg.clip(chart.columnsLabel(), svg.width() - left);
    svg.text((left + svg.width()) / 2, bottom + 34, Svg.Anchor.MIDDLE, "", title);
    return bottom + 42;
  }

  private double key(double top) {
    if (values.stream().noneMatch(Double::isFinite)) {
      return top;
    }
    svg.text(
        0, top + 10, Svg.Anchor.START, "", Svg.clip(AxisTicks.title(chart.value()), svg.width()));
    String least = scale.bare(span.min());
    svg.text(0, top + 27, Svg.Anchor.START, "", least);
    double x = Svg.measure(least) + 6;
    for (int shade = 1; shade <= SHADES; shade++, x += 12) {
      svg.path("heat h" + shade, Svg.box(x, top + 17, x + 12, top + 28));
    }
    svg.text(x + 6, top + 27, Svg.Anchor.START, "", scale.bare(span.max()));
    return top + 34;
  }

  /** From 1 up, or 0 for a value that is not finite. */
  private int shade(double value) {
    return Double.isFinite(value) ? Math.min(SHADES, 1 + (int) (span.fraction(value) * SHADES)) : 0;
  }

  private double x(int column) {
    return left + width * (column + 0.5);
  }

  private double y(int row) {
    return TOP + height * (row + 0.5);
  }
}
