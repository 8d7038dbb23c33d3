package gpurisk.records.table;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One {@code --where KEY=VALUE}. Letter case is ignored, and 8 equals 8.0. */
record RowFilter(int column, String value) {
  private static final int SHOWN = 1000;

  static RowFilter of(RecordTable table, String condition) {
    int equals = condition.indexOf('=');
    if (equals < 1) {
      throw Parameter.WHERE.refuse(
          Code.INVALID_ARGUMENT, Cells.quote(condition) + " should be KEY=VALUE, such as gpu=h100");
    }
    return new RowFilter(
        table.column(condition.substring(0, equals).trim()), key(condition.substring(equals + 1)));
  }

  boolean passes(Row row) {
    return key(row.cell(column)).equals(value);
  }

  private static String key(String cell) {
    String folded = Cells.fold(cell);
    return folded.matches("-?\\d+\\.0{1,2}") ? folded.substring(0, folded.indexOf('.')) : folded;
  }

  /** Returns a refusal that lists the values which the column does hold. */
  static BadInput nothingMatches(RecordTable table, List<RowFilter> filters) {
    for (RowFilter filter : filters) {
      Set<String> seen = new LinkedHashSet<>();
      boolean[] passed = {false};
      table.scan(
          row -> {
            if (seen.size() < SHOWN && !row.cell(filter.column).isEmpty()) {
              seen.add(Cells.quote(row.cell(filter.column)));
            }
            passed[0] = filter.passes(row);
            return !passed[0];
          });
      if (!passed[0]) {
        return table
            .source()
            .refuse(
                Code.INVALID_RECORDS,
                "%s matches no row: %s is never %s. It holds %s."
                    .formatted(
                        Parameter.WHERE,
                        table.label(filter.column),
                        Cells.quote(filter.value),
                        seen.isEmpty() ? "nothing" : Cells.list(List.copyOf(seen))));
      }
    }
    return table
        .source()
        .refuse(
            Code.INVALID_RECORDS,
            "each " + Parameter.WHERE + " matches some rows, but no row matches them all");
  }
}
