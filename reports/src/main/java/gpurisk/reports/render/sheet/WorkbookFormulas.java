package gpurisk.reports.render.sheet;

import gpurisk.reports.doc.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives figures their formulas, once every cell has its place. fastexcel stores a formula or a
 * value but not both, and a viewer that doesn't calculate needs the value. So it writes the values,
 * and the formulas are put in beside them afterwards.
 */
final class WorkbookFormulas {
  private static final Pattern PART = Pattern.compile("xl/worksheets/sheet(\\d+)\\.xml");
  private static final Pattern VALUE = Pattern.compile("<c r=\"([A-Z]+\\d+)\"[^>]*>(?=<v>)");

  private record Address(int sheet, int row, int column) {
    String local() {
      StringBuilder letters = new StringBuilder();
      for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.append((char) ('A' + (rest - 1) % 26));
      }
      return letters.reverse().toString() + (row + 1);
    }
  }

  private final List<String> sheets = new ArrayList<>();
  private final List<Map<String, Cell.Formula>> formulas = new ArrayList<>();
  private final Map<String, Address> named = new HashMap<>();

  /** Starts the next sheet, whose name has no quote and nothing that XML must escape. */
  void sheet(String name) {
    sheets.add(name);
    formulas.add(new HashMap<>());
  }

  /** Notes where a figure is in the latest sheet. One that is written as a word has no formula. */
  void place(Cell.Figure figure, int row, int column) {
    Address address = new Address(sheets.size() - 1, row, column);
    if (!figure.name().isEmpty()) {
      named.put(figure.name(), address);
    }
    if (Double.isFinite(figure.value())) {
      figure.formula().ifPresent(formula -> formulas.getLast().put(address.local(), formula));
    }
  }

  /** Returns a part of the archive with its formulas, if it is a sheet. */
  String into(String part, String xml) {
    Matcher number = PART.matcher(part);
    if (!number.matches()) {
      return xml;
    }
    int sheet = Integer.parseInt(number.group(1)) - 1;
    return VALUE
        .matcher(xml)
        .replaceAll(
            cell -> {
              Cell.Formula formula = formulas.get(sheet).get(cell.group(1));
              return formula == null
                  ? "$0"
                  : "$0<f>" + Matcher.quoteReplacement(text(formula, sheet)) + "</f>";
            });
  }

  private String text(Cell.Formula formula, int sheet) {
    return formula
        .pattern()
        .formatted(formula.references().stream().map(names -> ranges(names, sheet)).toArray())
        .replace("&", "&amp;")
        .replace("<", "&lt;");
  }

  /** Lists some cells, with each run of neighbours as a range. */
  private String ranges(List<String> names, int from) {
    List<Address> cells =
        names.stream().map(name -> Objects.requireNonNull(named.get(name), name)).toList();
    StringJoiner ranges = new StringJoiner(",");
    for (int start = 0, end; start < cells.size(); start = end) {
      Address first = cells.get(start);
      end = start + Math.max(run(cells, start, 1, 0), run(cells, start, 0, 1));
      ranges.add(
          (first.sheet == from ? "" : "'" + sheets.get(first.sheet) + "'!")
              + first.local()
              + (end - start > 1 ? ":" + cells.get(end - 1).local() : ""));
    }
    return ranges.toString();
  }

  /** Counts the cells from a start that follow each other down or across. */
  private static int run(List<Address> cells, int start, int down, int across) {
    Address first = cells.get(start);
    int count = 1;
    while (start + count < cells.size()
        && cells
            .get(start + count)
            .equals(
                new Address(
                    first.sheet, first.row + count * down, first.column + count * across))) {
      count++;
    }
    return count;
  }
}
