package gpurisk.reports.render.html;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.Medium;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.UnicodeText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out how far a section must shrink to print on one sheet under the report's title. A style
 * sheet can't measure, so this estimates from the text, in pixels and for the widest of the usual
 * fonts.
 */
final class SheetFit {
  /** The lesser of A4 and Letter, within the margins. */
  private static final double WIDTH = 672;

  private static final double HEIGHT = 925;

  /** Below this, a second sheet is better than the print. */
  private static final double SMALLEST = 0.6;

  /** A drawing keeps the page's width, and so its height, however the text shrinks. */
  private static final double CHART = 150;

  private SheetFit() {}

  /** Returns the section's style attribute, unless it needs none. */
  static @Nullable String style(Report report, Section section) {
    if (!section.isOnOneSheet()) {
      return null;
    }
    List<Block> blocks = section.blocks(Medium.FULL);
    double room =
        HEIGHT
            - 30 * lines(report.title(), 24, WIDTH)
            - 18 * lines(report.subtitle(), 12, WIDTH)
            - 14
            - CHART * (double) blocks.stream().filter(Chart.class::isInstance).count();
    double zoom = 1;
    while (zoom > SMALLEST && zoom * height(blocks, WIDTH / zoom) > room) {
      zoom -= 0.01;
    }
    return zoom == 1 ? null : "--shrink:" + Math.round(100 * zoom) + "%";
  }

  private static double height(List<Block> blocks, double width) {
    double height = 0;
    for (Block block : blocks) {
      height +=
          switch (block) {
            case Block.Prose prose ->
                7
                    + switch (prose.voice()) {
                      case LEAD -> 20 * lines(prose.text(), 15, width);
                      case BODY -> 16.5 * lines(prose.text(), 12, width);
                      case NOTE -> 14 * lines(prose.text(), 10.2, width);
                    };
            case Block.Items list ->
                18
                    + list.items().stream()
                        .mapToDouble(item -> 2 + 16.5 * lines(item, 12, width - 40))
                        .sum();
            case Block.Tiles tiles ->
                64
                    + 13.5
                        * tiles.tiles().stream()
                            .mapToDouble(
                                tile -> lines(tile.note(), 10, width / tiles.tiles().size() - 17))
                            .max()
                            .orElse(0);
            case Table table ->
                28
                    + (table.title().isEmpty() ? 0 : 24)
                    + table.rows().stream().mapToDouble(row -> 5 + 15 * lines(row, width)).sum();
            default -> 24;
          };
    }
    return height;
  }

  /** A row's figures keep their width, and its words share the rest. */
  private static double lines(Table.Row row, double width) {
    double room = width;
    StringBuilder words = new StringBuilder();
    for (Cell cell : row.cells()) {
      if (cell instanceof Cell.Text text) {
        words.append(text.inline());
      }
      room -= cell instanceof Cell.Text ? 15 : 95;
    }
    return Math.max(lines(words.toString(), 11.2, Math.max(room, 100)), 1);
  }

  private static double lines(String text, double fontSize, double width) {
    return Math.ceil(UnicodeText.width(UnicodeText.line(text)) * fontSize * 0.55 / width);
  }
}
