package gpurisk.records.table;

import gpurisk.problems.BadInput;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One {@code --where KEY=VALUE}. Letter case is ignored, and 8 equals 8.0. */
record Filter(int column, String value) {
  private static final int SHOWN = 1000;

  static Filter of(RecordTable table, String condition) {
    int equals = condition.indexOf('=');
    if (equals < 1) {
      throw new BadInput(
          "--where", Text.quote(condition) + " should be KEY=VALUE, such as gpu=h100");
    }
    return new Filter(
        table.column(condition.substring(0, equals).trim()), key(condition.substring(equals + 1)));
  }

  boolean passes(Row row) {
    return key(row.cell(column)).equals(value);
  }

  private static String key(String cell) {
    String folded = Text.fold(cell);
    return folded.matches("-?\\d+\\.0{1,2}") ? folded.substring(0, folded.indexOf('.')) : folded;
  }

  /** Returns a refusal that lists the values which the column does hold. */
  static BadInput nothingMatches(RecordTable table, List<Filter> filters) {
    for (Filter filter : filters) {
      Set<String> seen = new LinkedHashSet<>();
      boolean[] passed = {false};
      table.scan(
          row -> {
            if (seen.size() < SHOWN && !row.cell(filter.column).isEmpty()) {
              seen.add(Text.quote(row.cell(filter.column)));
            }
            passed[0] = filter.passes(row);
            return !passed[0];
          });
      if (!passed[0]) {
        return table
            .source()
            .refuse(
                "--where matches no row: %s is never %s. It holds %s."
                    .formatted(
                        table.label(filter.column),
                        Text.quote(filter.value),
                        seen.isEmpty() ? "nothing" : Text.list(List.copyOf(seen))));
      }
    }
    return table.source().refuse("each --where matches some rows, but no row matches them all");
  }
}
