package gpurisk.reports.render.common;

import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.doc.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a table's cells read, so that every format rounds them alike. */
public final class CellTexts {
  /** A figure whose error is this many times any other in its row gets digits of its own. */
  private static final double STRAY = 5;

  private final List<Table.Row> rows;
  private final boolean byColumn;

  /** For each row or column, the scale of each unit in it. */
  private final List<Map<DisplayUnit, Scale>> scales = new ArrayList<>();

  /** For each, the error beyond which a figure is too rough to set the others' digits. */
  private final List<Double> errorLimits = new ArrayList<>();

  public CellTexts(Table table) {
    rows = table.rows();
    byColumn = table.isByColumn();
    if (byColumn) {
      for (int column = 0; column < table.heads().size(); column++) {
        List<Cell> cells = new ArrayList<>();
        for (Table.Row row : rows) {
          cells.add(row.cells().get(column));
        }
        add(cells);
      }
      alignColumns();
    } else {
      for (Table.Row row : rows) {
        add(row.cells());
      }
    }
  }

  /** A cell that stands alone, as in a tile, with its unit in full. */
  public static String alone(Cell cell) {
    if (cell instanceof Cell.Figure figure) {
      Scale scale = ownScale(figure);
      return scale.format(figure.value()) + error(figure, scale);
    }
    return words(cell);
  }

  /** The cell as one clean line. */
  public String text(int row, int column) {
    Cell cell = rows.get(row).cells().get(column);
    if (cell instanceof Cell.Figure figure) {
      Scale scale = scale(row, column, figure);
      return UnicodeText.line(scale.brief(figure.value()) + error(figure, scale));
    }
    return words(cell);
  }

  public Scale scale(int row, int column, Cell.Figure figure) {
    Scale shared = scales.get(byColumn ? column : row).get(figure.unit());
    boolean exact = figure.hasOwnDigits();
    return shared == null
            || exact
            || shared.hides(figure.value(), figure.error())
            || isStray(figure, errorLimits.get(byColumn ? column : row))
        ? ownScale(figure)
        : shared;
  }

  /** A block character that is filled from the bottom by 0 to 8 eighths. */
  public static char block(long eighths) {
    return " ▁▂▃▄▅▆▇█".charAt(Math.clamp(eighths, 0, 8));
  }

  /** A heavy tail can make a mean far rougher than the percentiles beside it. */
  private void add(List<Cell> cells) {
    double[] errors = new double[cells.size()];
    int count = 0;
    for (Cell cell : cells) {
      if (cell instanceof Cell.Figure figure
          && figure.error() > 0
          && Double.isFinite(figure.error())) {
        errors[count++] = figure.error();
      }
    }
    Arrays.sort(errors, 0, count);
    double limit = byColumn || count < 3 ? Double.POSITIVE_INFINITY : STRAY * errors[count - 2];
    List<Cell> sound = new ArrayList<>();
    for (Cell cell : cells) {
      if (!(cell instanceof Cell.Figure figure && isStray(figure, limit))) {
        sound.add(cell);
      }
    }
    errorLimits.add(limit);
    scales.add(scalesOf(sound));
  }

  private static boolean isStray(Cell.Figure figure, double limit) {
    return figure.error() > limit && Double.isFinite(figure.error());
  }

  /** Keeps $20.12M in one column from standing beside $18.4M in the next. */
  private void alignColumns() {
    List<Scale> all = new ArrayList<>();
    for (Map<DisplayUnit, Scale> column : scales) {
      all.addAll(column.values());
    }
    for (Map<DisplayUnit, Scale> column : scales) {
      for (Map.Entry<DisplayUnit, Scale> entry : column.entrySet()) {
        Scale own = entry.getValue();
        for (Scale other : all) {
          if (own.canTake(other)) {
            entry.setValue(other);
          }
        }
      }
    }
  }

  private static Scale ownScale(Cell.Figure figure) {
    if (figure.style() == Cell.Style.FIXED) {
      return Scale.fixed(figure.unit(), figure.decimals());
    }
    return figure.style() == Cell.Style.EXACT
        ? Scale.exact(figure.unit(), figure.value())
        : Scale.of(figure.unit(), figure.error(), figure.value());
  }

  private static String error(Cell.Figure figure, Scale scale) {
    boolean shown =
        figure.style() == Cell.Style.WITH_ERROR
            && Double.isFinite(figure.value() + figure.error())
            && figure.error() > 0;
    return shown ? " ± " + scale.error(figure.error()) : "";
  }

  private static String words(Cell cell) {
    if (cell instanceof Cell.Picture picture) {
      return sparkline(picture.heights());
    }
    return UnicodeText.line(((Cell.Text) cell).inline());
  }

  private static String sparkline(List<Double> heights) {
    int group = Math.max(1, Math.ceilDiv(heights.size(), 12));
    double[] sums = new double[Math.ceilDiv(heights.size(), group)];
    double tallest = Double.MIN_VALUE;
    for (int i = 0; i < heights.size(); i++) {
      sums[i / group] += Double.isFinite(heights.get(i)) ? heights.get(i) : 0;
      tallest = Math.max(tallest, sums[i / group]);
    }
    StringBuilder line = new StringBuilder();
    for (double sum : sums) {
      line.append(block(1 + Math.round(7 * sum / tallest)));
    }
    return line.toString();
  }

  private static Map<DisplayUnit, Scale> scalesOf(List<Cell> cells) {
    Map<DisplayUnit, Scale> scales = new HashMap<>();
    for (Cell cell : cells) {
      if (cell instanceof Cell.Figure figure && !scales.containsKey(figure.unit())) {
        scales.put(figure.unit(), scaleOf(figure.unit(), cells));
      }
    }
    return scales;
  }

  private static Scale scaleOf(DisplayUnit unit, List<Cell> cells) {
    double[] values = new double[cells.size()];
    double error = 0;
    for (int i = 0; i < values.length; i++) {
      values[i] = Double.NaN;
      if (cells.get(i) instanceof Cell.Figure figure
          && figure.unit().equals(unit)
          && !figure.hasOwnDigits()) {
        values[i] = figure.value();
        error = Double.isFinite(figure.error()) ? Math.max(error, figure.error()) : error;
      }
    }
    return Scale.of(unit, error, values);
  }
}
