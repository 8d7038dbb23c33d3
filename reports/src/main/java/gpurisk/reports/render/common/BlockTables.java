package gpurisk.reports.render.common;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.Histogram;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.TornadoChart;
import java.util.List;

/** A block's figures, for the formats that cannot draw. */
public final class BlockTables {
  private BlockTables() {}

  /** None for words. A chart gives its table, then one of the values that it marks. */
  public static List<Table> of(Block block) {
    return switch (block) {
      case Table table -> List.of(table);
      case Block.Tiles tiles -> List.of(tiles.table());
      case Chart chart -> {
        Table marked = marked(chart);
        yield marked.isEmpty() ? List.of(chart.table()) : List.of(chart.table(), marked);
      }
      default -> List.of();
    };
  }

  /** Whether a block's table is a long run of points, which few will read. */
  public static boolean isCurve(Block block) {
    return block instanceof Histogram || block instanceof LineChart;
  }

  private static Table marked(Chart chart) {
    String title = chart.title().isEmpty() ? "Marked values" : chart.title() + ": marked values";
    Table table = Table.of(title, "Mark", "Value");
    switch (chart) {
      case Histogram histogram -> add(table, histogram.axis(), histogram.markers());
      case TornadoChart tornado -> add(table, tornado.axis(), List.of(tornado.baseline()));
      case LineChart lines -> {
        add(table, lines.x(), lines.markers());
        add(table, lines.y(), lines.levels());
      }
      default -> {}
    }
    return table.byColumn();
  }

  private static void add(Table table, Chart.Axis axis, List<Chart.Marker> markers) {
    for (Chart.Marker marker : markers) {
      table.row(marker.label(), axis.unit().cell(marker.value()));
    }
  }
}
