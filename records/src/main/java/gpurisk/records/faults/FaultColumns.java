package gpurisk.records.faults;

import gpurisk.problems.Code;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.Cells;
import gpurisk.records.table.DateColumn;
import gpurisk.records.table.RecordTable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Which columns of a fault log say what. Each is -1 when the log lacks it.
 *
 * @param time when a fault began, or when an event happened
 * @param end when the node came back
 * @param duration how long the node was out
 * @param event whether the row is a fault's start or its end
 */
record FaultColumns(int time, int node, int end, int duration, int event) {
  private static final String START =
      "(.* )?(start|started|begin|beginn|opened|created|detected|failed|occurred|reported|down|from|von|开始时间)("
          + " .*)?";
  private static final String END =
      "(.* )?(end|ended|ende|closed|resolved|repaired|restored|recovered|fixed|returned|finished|until|up|bis|结束时间)("
          + " .*)?";
  private static final String DURATION =
      "(.* )?(duration|downtime|repair|outage|ttr|mttr|elapsed|dauer|(hours|minutes|days)"
          + " (down|out))( .*)?|down (time|hours|minutes|days)( .*)?";
  private static final String PROSE =
      "(.* )?(cause|reason|desc|description|summary|title|notes?|comments?)( .*)?";
  private static final String IN_SERVICE =
      "up|online|idle|alloc\\w*|mix|mixed|ok|healthy|ready|available";
  private static final Pattern STATES = anyOf(IN_SERVICE);
  private static final Pattern ENDS =
      anyOf(
          IN_SERVICE
              + "|end|ended|stop|recover\\w*|repair\\w*|restor\\w*|resum\\w*|resolved?|clear\\w*|closed?|fixed|undrain\\w*|uncordon\\w*|deasserted|returned");
  private static final Pattern STARTS =
      anyOf(
          "start\\w*|begin|down|fail\\w*|fault|error|open\\w*|drain\\w*|offline|firing|unhealthy|problem|critical|trigger\\w*|unavailable|unreachable|cordon\\w*|asserted|removed");

  /** Names that hold a word for an end, though the node is out. */
  private static final Pattern STILL_OUT =
      anyOf(
          "not (ready|ok|available|healthy|responding)|(repair|recovery)"
              + " (start\\w*|beg[aiu]n|open\\w*)|(start|begin|in|under|needs) repair|repairing|idle"
              + " drain\\w*");

  private static final Pattern REPAIRS = anyOf("repair\\w*|recovery");

  static FaultColumns of(RecordTable table) {
    List<Integer> times = new ArrayList<>(table.columns(CellKind.DATE));
    List<Integer> durations = new ArrayList<>(table.named(DURATION));
    durations.removeAll(times);
    durations.removeIf(
        i ->
            !table.sample().isEmpty()
                && table.sample().stream().noneMatch(row -> row.cell(i).matches("\\d.*")));
    if (times.isEmpty()) {
      for (String pattern :
          List.of(START, DateColumn.HEADINGS, END, "(.* )?(t|when|hours?|days|minutes|seconds)")) {
        table.named(pattern).stream()
            .filter(i -> table.heading().kinds().get(i) != CellKind.TEXT)
            .filter(i -> !durations.contains(i) && !times.contains(i))
            .forEach(times::add);
      }
    }
    if (times.isEmpty() && table.heading().names().stream().allMatch(String::isEmpty)) {
      table.columns(CellKind.NUMBER).stream()
          .filter(_ -> table.columns(CellKind.NUMBER).size() == 1)
          .forEach(times::add);
    }
    if (times.isEmpty() && table.width() > 0) {
      throw table.lacks(
          "column that says when each fault began, such as \"time\" or \"start\", with dates that"
              + " have a year or with numbers");
    }
    for (int column :
        table.named(
            "(count|faults|failures|n)|(fault|failure) count|(num|number of) (faults|failures)")) {
      if (table.heading().kinds().get(column) == CellKind.NUMBER
          && table.sample().stream().anyMatch(row -> !row.cell(column).equals("1"))) {
        throw table
            .source()
            .refuse(
                Code.AMBIGUOUS_RECORDS,
                0,
                table.label(column),
                "this column seems to count faults, but a log has a row for each fault. If it"
                    + " counts something else, remove it.");
      }
    }
    List<Integer> ends = table.named(END);
    // A ticket is often closed days after its node is back.
    List<Integer> mended = table.named("(.* )?(resolved|repaired|restored|recovered|fixed)( .*)?");
    int end = times.size() < 2 ? -1 : firstOf(times, firstOf(times, mended) < 0 ? ends : mended);
    times.remove(Integer.valueOf(end));
    int start = firstOf(times, table.named(START));
    int time = start >= 0 || times.isEmpty() ? start : times.getFirst();
    if (end < 0
        && times.size() == 2
        && table.heading().line() == 0
        && !table.separator().isEmpty()) {
      end = times.getLast();
    }
    int duration = end >= 0 || durations.isEmpty() ? -1 : durations.getFirst();
    int event = end >= 0 || duration >= 0 ? -1 : event(table);
    return new FaultColumns(time, node(table, event), end, duration, event);
  }

  /** Tells whether an event's name says that a fault is over. */
  static boolean isEnd(String event) {
    return has(ENDS, event) && !has(STILL_OUT, event);
  }

  static boolean isStart(String event) {
    return has(STILL_OUT, event) || (has(STARTS, event) && !has(ENDS, event));
  }

  /** Tells whether an end's name, such as "idle", is a node's state and not one fault's. */
  static boolean isState(String end) {
    return has(STATES, end);
  }

  static boolean isRepair(String event) {
    return has(REPAIRS, event);
  }

  private static Pattern anyOf(String words) {
    return Pattern.compile("(.* )?(" + words + ")( .*)?");
  }

  private static boolean has(Pattern words, String event) {
    return words.matcher(Cells.words(event)).matches();
  }

  private static int firstOf(List<Integer> columns, List<Integer> among) {
    return columns.stream().filter(among::contains).findFirst().orElse(-1);
  }

  /** The events' column holds the names of starts and ends and little else. */
  private static int event(RecordTable table) {
    for (int column : table.columns(CellKind.TEXT)) {
      if (table.named(PROSE).contains(column)) {
        continue;
      }
      long[] counts = new long[3];
      table.scan(
          row -> {
            String cell = row.cell(column);
            if (!cell.isEmpty()) {
              counts[isEnd(cell) ? 0 : isStart(cell) ? 1 : 2]++;
            }
            return counts[2] <= 20 + counts[0] + counts[1];
          });
      if (counts[0] > 0 && counts[1] > 0 && 2 * counts[2] < counts[0] + counts[1]) {
        return column;
      }
    }
    return -1;
  }

  private static int node(RecordTable table, int event) {
    String nouns = "(node|host|server|machine|instance|knoten|节点)";
    int named = table.first(nouns + " ?(id|name|list)?", "(.* )?" + nouns + " ?(id|name)?");
    if (named >= 0 || table.heading().names().stream().anyMatch(name -> !name.isEmpty())) {
      return named;
    }
    return table.columns(CellKind.TEXT).stream().filter(i -> i != event).findFirst().orElse(-1);
  }
}
