package gpurisk.reports.render.sheet;

import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Scale;

/** Excel's format codes for figures. Amounts are shown in full, as a sheet's reader expects. */
final class ExcelNumberFormats {
  private ExcelNumberFormats() {}

  static String of(Cell.Figure figure, Scale scale) {
    DisplayUnit unit = figure.unit();
    if (unit.kind() == DisplayUnit.Kind.SHARE) {
      String text = scale.bare(figure.value());
      return "0" + decimals(text.contains(".") ? text.length() - text.indexOf('.') - 2 : 0) + "%";
    }
    double size = figure.style() == Cell.Style.FIXED ? 0 : Math.abs(figure.value());
    int places = scale.plainDecimals();
    if (size > 0 && size * Math.pow(10, places) < 3) {
      places = Math.max(places, Scale.of(unit, figure.error(), size).plainDecimals());
    }
    String digits =
        size >= 1e15 || (size > 0 && size < 1e-4) ? "0.00E+00" : "#,##0" + decimals(places);
    if (unit.kind() == DisplayUnit.Kind.MONEY) {
      return literal(unit.symbol()) + digits;
    }
    return unit.symbol().isEmpty() ? digits : digits + literal(" " + unit.symbol());
  }

  /** Enough characters to show a figure, since Excel shows #### in a narrower column. */
  static int width(Cell.Figure figure, String format) {
    double shown =
        Math.abs(figure.value()) * (figure.unit().kind() == DisplayUnit.Kind.SHARE ? 100 : 1);
    int digits = format.contains("E+") ? 0 : (int) Math.log10(Math.max(1, shown));
    return format.replaceAll("#,##|\"", "").length() + digits + digits / 3 + 1;
  }

  private static String decimals(int places) {
    return places == 0 ? "" : "." + "0".repeat(Math.min(places, 15));
  }

  private static String literal(String text) {
    return '"' + text.replace("\"", "") + '"';
  }
}
