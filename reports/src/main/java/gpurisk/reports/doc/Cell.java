package gpurisk.reports.doc;

import java.util.List;
import java.util.Optional;

/**
 * What a table holds in one place. Make figures with {@link DisplayUnit#cell} and {@link
 * DisplayUnit#cells}.
 */
public sealed interface Cell {

  static Cell text(String text) {
    return new Text(text, "", false);
  }

  /** Text with a line of small print beneath, such as a source with its owner and date. */
  static Cell text(String text, String detail) {
    return new Text(text, detail, false);
  }

  /** A formula or a path, in a fixed-width face. */
  static Cell code(String text) {
    return new Text(text, "", true);
  }

  static Cell blank() {
    return text("");
  }

  /**
   * A word-sized picture of a distribution. Sheets and CSV leave it out.
   *
   * @param heights of equally wide bins, in any scale; about 24 look best
   */
  static Cell picture(double[] heights) {
    return new Picture(DoubleLists.list(heights));
  }

  /** Words. */
  record Text(String text, String detail, boolean code) implements Cell {
    /** The text and its small print on one line. */
    public String inline() {
      return detail.isEmpty() || text.isEmpty() ? text + detail : text + " (" + detail + ")";
    }
  }

  /** A distribution's shape. */
  record Picture(List<Double> heights) implements Cell {}

  /** How a figure is written for people. Sheets and CSV always hold the raw value. */
  enum Style {
    ROUNDED,
    WITH_ERROR,
    EXACT,
    FIXED
  }

  /**
   * How a workbook calculates a figure from others.
   *
   * @param pattern in a sheet's own syntax, with %s for each reference. It is never a user's text.
   * @param references for each, the names of its cells
   */
  record Formula(String pattern, List<List<String>> references) {}

  /**
   * A number with its unit.
   *
   * @param error the half-width of its 95% interval, which limits the digits shown; 0 if unknown
   * @param path where the JSON has the same number, or empty
   * @param decimals those of the fixed style
   * @param name what formulas call it, or empty
   * @param formula what a workbook holds beside the value
   */
  record Figure(
      double value,
      DisplayUnit unit,
      double error,
      Style style,
      String path,
      int decimals,
      String name,
      Optional<Formula> formula)
      implements Cell {
    /** From here up, a double has no decimals, and too many digits to write out. */
    private static final double HUGE = 1e15;

    public Figure(double value, DisplayUnit unit, double error, Style style, String path) {
      this(value, unit, error, style, path, 0, "", Optional.empty());
    }

    /** Shows the error too: "71.3% ± 0.1%". */
    public Figure withError() {
      return styled(Style.WITH_ERROR, 0);
    }

    /** Shows every digit of a constant: "$910,366,000". */
    public Figure exact() {
      return styled(Style.EXACT, 0);
    }

    /** Shows so many decimals and no multiple, as accounts do: "$1,250,300.50". */
    public Figure fixed(int places) {
      return Math.abs(value) < HUGE ? styled(Style.FIXED, places) : this;
    }

    /** Names its place in the JSON, such as "outputs.tco.p50". HTML has it as data-path. */
    public Figure at(String jsonPath) {
      return new Figure(value, unit, error, style, jsonPath, decimals, name, formula);
    }

    /** Lets formulas refer to it, by a name that no other cell of the report has. */
    public Figure named(String unique) {
      return new Figure(value, unit, error, style, path, decimals, unique, formula);
    }

    /** Makes it live in a workbook. The formula must give its value. */
    public Figure calculated(Formula by) {
      return new Figure(value, unit, error, style, path, decimals, name, Optional.of(by));
    }

    /** Tells whether its digits are settled, whatever its neighbours are. */
    public boolean hasOwnDigits() {
      return style == Style.EXACT || style == Style.FIXED;
    }

    private Figure styled(Style other, int places) {
      return new Figure(value, unit, error, other, path, places, name, formula);
    }
  }
}
