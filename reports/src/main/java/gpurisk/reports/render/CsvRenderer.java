package gpurisk.reports.render;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Medium;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.BlockTables;
import gpurisk.reports.render.common.Csv;
import gpurisk.reports.render.common.RawNumber;
import java.util.List;

/**
 * One rectangle of raw figures: the report's primary table if it has one, and otherwise a line for
 * each cell of every table. As in the JSON, a value that is not finite is left empty.
 */
final class CsvRenderer {
  private static final String HEAD = "section,table,row,label,column,value,error,unit,text\n";

  private CsvRenderer() {}

  static String render(Report report) {
    for (Section section : report.sections(Medium.CSV)) {
      for (Block block : section.blocks(Medium.CSV)) {
        if (block instanceof Table table && table.isPrimary()) {
          return wide(table);
        }
      }
    }
    StringBuilder csv = new StringBuilder(HEAD);
    for (Section section : report.sections(Medium.FULL)) {
      for (Block block : section.blocks(Medium.FULL)) {
        for (Table table : BlockTables.of(block)) {
          tidy(csv, Csv.text(section.heading()) + "," + Csv.text(table.title()), table);
        }
      }
    }
    return csv.toString();
  }

  private static String wide(Table table) {
    StringBuilder csv = new StringBuilder();
    csv.append(String.join(",", table.heads().stream().map(Csv::text).toList())).append('\n');
    for (Table.Row row : table.rows()) {
      csv.append(String.join(",", row.cells().stream().map(CsvRenderer::field).toList()));
      csv.append('\n');
    }
    return csv.toString();
  }

  /** The first cell is each line's label. A figure there gets a line too, for its unit. */
  private static void tidy(StringBuilder csv, String place, Table table) {
    int number = 0;
    for (Table.Row row : table.rows()) {
      List<Cell> cells = row.cells();
      String start = place + "," + ++number + "," + field(cells.getFirst()) + ",";
      for (int column = 0; column < cells.size(); column++) {
        Cell cell = cells.get(column);
        String head = start + Csv.text(table.heads().get(column)) + ",";
        if (cell instanceof Cell.Figure figure) {
          csv.append(head).append(figure(figure)).append('\n');
        } else if ((column > 0 || cells.size() == 1) && !field(cell).isEmpty()) {
          csv.append(head).append(",,,").append(field(cell)).append('\n');
        }
      }
      if (row.mark() == Table.Mark.FLAG) {
        csv.append(start).append("Flag,,,,!\n");
      }
    }
  }

  private static String figure(Cell.Figure figure) {
    DisplayUnit unit = figure.unit();
    return String.join(
        ",",
        RawNumber.of(figure.value()),
        figure.error() > 0 ? RawNumber.of(figure.error()) : "",
        unit.kind() == DisplayUnit.Kind.SHARE ? "share" : Csv.text(unit.name()),
        Double.isFinite(figure.value()) ? "" : Csv.text(unit.nonFinite(figure.value())));
  }

  private static String field(Cell cell) {
    return switch (cell) {
      case Cell.Figure figure -> RawNumber.of(figure.value());
      case Cell.Text text -> Csv.text(text.inline());
      case Cell.Picture _ -> "";
    };
  }
}
