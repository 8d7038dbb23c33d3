package gpurisk.reports.doc;

import java.util.List;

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
    EXACT
  }

  /**
   * A number with its unit.
   *
   * @param error the half-width of its 95% interval, which limits the digits shown; 0 if unknown
   * @param path where the JSON has the same number, or empty
   */
  record Figure(double value, DisplayUnit unit, double error, Style style, String path)
      implements Cell {
    /** Shows the error too: "71.3% ± 0.1%". */
    public Figure withError() {
      return new Figure(value, unit, error, Style.WITH_ERROR, path);
    }

    /** Shows every digit of a constant: "$910,366,000". */
    public Figure exact() {
      return new Figure(value, unit, error, Style.EXACT, path);
    }

    /** Names its place in the JSON, such as "outputs.tco.p50". HTML has it as data-path. */
    public Figure at(String jsonPath) {
      return new Figure(value, unit, error, style, jsonPath);
    }
  }
}
