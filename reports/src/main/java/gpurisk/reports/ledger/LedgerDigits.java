package gpurisk.reports.ledger;

import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import java.util.List;

/** How a ledger writes a line: in full, so that a reader can add it up, and never as 1.2M. */
record LedgerDigits(DisplayUnit unit, int decimals) {
  private static final int SIGNIFICANT = 6;
  private static final double TINY = 1e-6;

  /** Keeps six digits of a figure, less any zeros at the end, and the cents of any money. */
  static LedgerDigits alone(DisplayUnit unit, double value) {
    int decimals = needed(unit, List.of(value), SIGNIFICANT);
    return new LedgerDigits(unit, isMoney(unit) ? Math.max(decimals, 2) : decimals);
  }

  /**
   * Keeps four digits of a column's largest figure, or seven of a factor. It has no unit's word.
   */
  static LedgerDigits column(DisplayUnit unit, List<Double> values) {
    boolean factor = unit.equals(DisplayUnit.NUMBER) && largest(values) <= 1;
    return new LedgerDigits(
        unit.kind() == DisplayUnit.Kind.NUMBER ? DisplayUnit.NUMBER : unit,
        needed(unit, values, factor ? SIGNIFICANT + 1 : 4));
  }

  Cell.Figure cell(double value) {
    return unit.cell(value).fixed(decimals);
  }

  /** For an input or output, where a tiny value is a rate or a chance, and no rounding noise. */
  Cell.Figure keepingTiny(double value) {
    return value != 0 && Math.abs(value) < TINY ? unit.cell(value) : cell(value);
  }

  /** Returns a difference, rounded to {@link #places} so that the last bits' noise is 0. */
  Cell.Figure difference(double value) {
    double scale = Math.pow(10, places());
    return (isMoney(unit) ? unit : DisplayUnit.NUMBER)
        .cell(Math.rint(value * scale) / scale + 0.0)
        .fixed(places());
  }

  /** Returns the decimals to which two such figures are compared. */
  int places() {
    return Math.max(decimals + (unit.kind() == DisplayUnit.Kind.SHARE ? 2 : 0), 2);
  }

  private static int needed(DisplayUnit unit, List<Double> values, int significant) {
    double factor = unit.kind() == DisplayUnit.Kind.SHARE ? 100 : 1;
    double largest = factor * largest(values);
    int most = Math.clamp(significant - 1 - (long) Math.floor(Math.log10(largest + 1e-12)), 0, 12);
    int decimals = 0;
    while (decimals < most && !allEndBy(values, factor * Math.pow(10, decimals))) {
      decimals++;
    }
    return decimals;
  }

  private static boolean allEndBy(List<Double> values, double scale) {
    return values.stream().noneMatch(x -> Math.abs(x * scale - Math.rint(x * scale)) > 1e-7);
  }

  private static double largest(List<Double> values) {
    return values.stream().filter(Double::isFinite).mapToDouble(Math::abs).max().orElse(0);
  }

  private static boolean isMoney(DisplayUnit unit) {
    return unit.kind() == DisplayUnit.Kind.MONEY;
  }
}
