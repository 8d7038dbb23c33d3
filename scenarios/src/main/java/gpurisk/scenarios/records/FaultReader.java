package gpurisk.scenarios.records;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Turns a table into a {@link FaultLog}. */
final class FaultReader {
  /**
   * A row of the log.
   *
   * @param name what the column of events says, or empty
   * @param end in the log's own unit, like {@code time}; NaN when not given
   * @param hoursOut NaN when not given
   */
  private record Event(
      int line, double time, String node, String name, boolean ends, double end, double hoursOut) {}

  private static final String STAGE = "a later stage of a fault that is already counted";
  private static final Pattern NODE_LIST = Pattern.compile("\\[\\d+[-,]\\d|\\d, ?\\p{L}+-?\\d");
  private static final double WEEK_HOURS = 168;
  private static final double[] UNIT_HOURS = {24, 1, 1 / 60.0, 1 / 3600.0};
  private static final List<String> UNIT_NAMES = List.of("days", "hours", "minutes", "seconds");

  private final Table table;
  private final FaultColumns columns;
  private final @Nullable Double days;
  private final boolean dated;
  private final Skips skips = new Skips();
  private final List<String> notes;
  private final List<String> warnings = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();

  FaultReader(Source source, @Nullable Double days) {
    table = Table.open(source, null);
    columns = FaultColumns.of(table);
    this.days = days;
    notes = new ArrayList<>(table.notes());
    warnings.addAll(table.warnings());
    dated = columns.time() >= 0 && isDated(columns.time());
  }

  private boolean isDated(int time) {
    if (table.heading().kinds().get(time) == Kind.DATE || DateColumn.isEpoch(table, time)) {
      return true;
    }
    if (table.named("(.* )?(date|datum)( .*)?").contains(time)) {
      return DateColumn.holdsDates(table, time);
    }
    boolean serials =
        days == null
            && Double.isNaN(Span.unit(table.labelWithUnit(time)))
            && DateColumn.isSerial(table, time);
    if (serials) {
      notes.add("Times are read as a spreadsheet's serial dates.");
    }
    return serials;
  }

  FaultLog read() {
    if (columns.time() >= 0) {
      collect();
    }
    if (events.isEmpty() && skips.records() > 0) {
      throw table.source().refuse("no row could be read as a fault." + skips.explanation());
    }
    events.sort(Comparator.comparingDouble(Event::time).thenComparing(Event::ends));
    double first = events.isEmpty() ? 0 : events.getFirst().time();
    double last = events.isEmpty() ? 0 : events.getLast().time();
    double unit = dated || events.isEmpty() ? 1 / 3600.0 : unit(first, last);
    DoubleStream.Builder repairs = DoubleStream.builder();
    List<Event> faults = pair(unit, repairs);
    double lastStart = faults.isEmpty() ? first : faults.getLast().time();
    boolean fromZero = !dated && first >= 0 && days != null && lastStart * unit <= 24 * days;
    double origin = fromZero ? 0 : faults.isEmpty() ? first : faults.getFirst().time();
    double covered = (lastStart - origin) * unit / 24;
    if (days != null && covered > days * (1 + 1e-9)) {
      throw table
          .source()
          .refuse(
              String.format(
                  Locale.ROOT,
                  "the faults span %.1f days, more than the %s days that the log is said to cover",
                  covered,
                  plain(days)));
    }
    Map<String, Integer> nodes = new HashMap<>();
    int[] node = new int[faults.size()];
    int named = 0;
    for (int i = 0; i < node.length; i++) {
      String name = faults.get(i).node();
      named += name.isEmpty() || nodes.containsKey(name) ? 0 : 1;
      node[i] = nodes.computeIfAbsent(name.isEmpty() ? "\n" + i : name, _ -> nodes.size());
    }
    LocalDate lastDate = dated && !events.isEmpty() ? DateColumn.date(last) : null;
    double[] hours = faults.stream().mapToDouble(fault -> (fault.time() - origin) * unit).toArray();
    return new FaultLog(
        hours,
        node,
        named,
        repairs.build().toArray(),
        lastDate,
        skips,
        List.copyOf(notes),
        List.copyOf(warnings));
  }

  private void collect() {
    ToDoubleFunction<Row> time = times(columns.time());
    ToDoubleFunction<Row> end = columns.end() < 0 ? _ -> Double.NaN : times(columns.end());
    NumberColumn durations =
        columns.duration() < 0 ? null : new NumberColumn(table, columns.duration());
    int reason = table.first("reason");
    Repeats repeats = new Repeats(table, columns);
    table.forEach(
        skips,
        row -> {
          if (!table.isAligned(row, skips) || Totals.skipped(row, skips)) {
            return;
          }
          double at = time.applyAsDouble(row);
          String event = row.cell(columns.event());
          boolean ends = columns.event() >= 0 && FaultColumns.isEnd(event);
          if (Double.isNaN(at)) {
            skips.record("no time", row.line(), row.cell(columns.time()));
          } else if (row.cell(reason).startsWith("Cluster Registered")) {
            skips.other("Slurm's record of the cluster's size", row.line(), 1);
          } else if (columns.event() >= 0 && !ends && !FaultColumns.isStart(event)) {
            skips.record("neither the start nor the end of a fault", row.line(), event);
          } else {
            double out = durations == null ? Double.NaN : hoursOut(durations, row);
            String node =
                Text.isMissing(row.cell(columns.node())) ? "" : Text.fold(row.cell(columns.node()));
            events.add(new Event(row.line(), at, node, event, ends, end.applyAsDouble(row), out));
            repeats.add(row, node);
          }
        });
    warnings.addAll(repeats.warnings());
    events.stream()
        .filter(event -> NODE_LIST.matcher(event.node()).find())
        .findFirst()
        .ifPresent(
            event ->
                warnings.add(
                    "Rows that name several nodes count as one fault each (first at line %s: %s). If every node failed, give each a row."
                        .formatted(event.line(), Text.quote(event.node()))));
  }

  private ToDoubleFunction<Row> times(int column) {
    return dated ? new DateColumn(table, column)::instant : new NumberColumn(table, column)::read;
  }

  private double hoursOut(NumberColumn durations, Row row) {
    String cell = row.cell(columns.duration());
    Amount amount = Amount.parse(cell);
    if (amount == null) {
      return cell.contains(":") ? Span.clock(cell, false) : Span.spelled(cell);
    }
    double unit =
        Span.unit(
            amount.unit().isEmpty() ? table.labelWithUnit(columns.duration()) : amount.unit());
    if (Double.isNaN(unit)) {
      throw table
          .source()
          .refuse(
              row.line(),
              table.label(columns.duration()),
              "nothing says what unit "
                  + Text.quote(cell)
                  + " is in. Put it in the heading, as in repair_hours.");
    }
    return durations.readRange(row)[0] * unit;
  }

  /**
   * Returns the hours in the unit of numeric times. Units are at least 24 times apart, so only one
   * can make the faults fill between a quarter and the whole of the days that the log covers.
   */
  private double unit(double first, double last) {
    String heading = table.labelWithUnit(columns.time());
    Amount example = Amount.parse(table.sample().getFirst().cell(columns.time()));
    double named = Span.unit(heading + " " + (example == null ? "" : example.unit()));
    if (!Double.isNaN(named)) {
      return named;
    }
    double lastStart =
        events.stream().filter(e -> !e.ends()).mapToDouble(Event::time).max().orElse(last);
    for (int i = 0; days != null && i < UNIT_HOURS.length; i++) {
      double window = 24 * days / UNIT_HOURS[i];
      double filled = (first >= 0 && lastStart <= window ? lastStart : lastStart - first) / window;
      if (filled >= 0.25 && filled <= 2) {
        notes.add(
            "Times are read as "
                + UNIT_NAMES.get(i)
                + ", the only unit that suits a log of "
                + plain(days)
                + " days.");
        return UNIT_HOURS[i];
      }
    }
    throw table
        .source()
        .refuse(
            0,
            heading,
            "the times run from %s to %s, and nothing says in what unit. Put the unit in the heading (time_days, time_hours)%s."
                .formatted(
                    plain(first),
                    plain(last),
                    days == null
                        ? ", or say how long the log covers with --days"
                        : ": none suits a log of " + plain(days) + " days"));
  }

  /** Returns the faults, and gives each end to the oldest open fault on its node. */
  private List<Event> pair(double unit, DoubleStream.Builder repairs) {
    List<Event> faults = new ArrayList<>();
    List<Event> strays = new ArrayList<>();
    List<Double> paired = new ArrayList<>();
    Map<String, Deque<Event>> open = new HashMap<>();
    List<Event> stages = new ArrayList<>();
    List<Event> late = new ArrayList<>();
    Map<String, Double> lastSeen = new HashMap<>();
    List<String> ends = events.stream().filter(Event::ends).map(Event::name).toList();
    boolean states = !ends.isEmpty() && ends.stream().allMatch(FaultColumns::isState);
    for (Event event : joined()) {
      double before = lastSeen.getOrDefault(event.node(), event.time());
      lastSeen.put(event.node(), event.time());
      Deque<Event> onNode = open.computeIfAbsent(event.node(), _ -> new ArrayDeque<>());
      if (!event.ends() && !onNode.isEmpty() && continues(onNode.getLast(), event, states)) {
        stages.add(event);
        if ((event.time() - before) * unit > WEEK_HOURS) {
          late.add(event);
        }
      } else if (!event.ends()) {
        faults.add(event);
        onNode.add(event);
        paired.add(
            Double.isNaN(event.end()) ? event.hoursOut() : (event.end() - event.time()) * unit);
      } else if (onNode.isEmpty()) {
        strays.add(event);
      } else {
        paired.add((event.time() - onNode.remove().time()) * unit);
      }
    }
    // Tickets marked "open" or "closed" look like events, but few of their ends have a start.
    if (!states && 2 * strays.size() > ends.size()) {
      notes.add(
          "Each row is read as one fault: most of the rows that %s marks as over follow no start on their node."
              .formatted(Text.quote(table.label(columns.event()))));
      return events;
    }
    if (columns.event() >= 0) {
      notes.add(
          "Rows are read as the starts and ends of faults, by "
              + Text.quote(table.label(columns.event()))
              + ".");
    }
    stages.forEach(stage -> skips.other(STAGE, stage.line(), 1));
    if (states && strays.size() == ends.size()) {
      warnings.add(
          "Rows such as line %s show a node in service and follow no fault, so they don't count. If each is a fault since mended, remove the column %s."
              .formatted(strays.getFirst().line(), Text.quote(table.label(columns.event()))));
    }
    if (!late.isEmpty()) {
      warnings.add(
          "Rows taken to continue a fault, though their node's last row is over a week older: %s (first at line %s). If the node was back in between, add a row for its return."
              .formatted(late.size(), late.getFirst().line()));
    }
    for (Event stray : strays) {
      if (states) {
        skips.other("a node that is in service", stray.line(), 1);
      } else {
        skips.record("the end of a fault that began before the log", stray.line(), "");
      }
    }
    long backwards = paired.stream().filter(hours -> hours < 0).count();
    if (backwards > 0) {
      notes.add(
          "Faults that end before they begin count, but their repair times don't: "
              + backwards
              + ".");
    }
    paired.stream().filter(hours -> hours >= 0).forEach(repairs::add);
    return faults;
  }

  /** A node that is out can't go out again, and a repair belongs to the fault before it. */
  private static boolean continues(Event open, Event next, boolean states) {
    return !next.node().isEmpty()
        && (states || (FaultColumns.isRepair(next.name()) && !FaultColumns.isRepair(open.name())));
  }

  /**
   * Joins a node's rows where one starts as another ends, since Slurm begins a row at each change
   * of state or reason. Whole days are too coarse to show that.
   */
  private List<Event> joined() {
    List<Event> joined = new ArrayList<>();
    Map<String, Integer> latest = new HashMap<>();
    for (Event event : events) {
      Integer at = event.node().isEmpty() ? null : latest.get(event.node());
      if (at != null
          && dated
          && joined.get(at).end() == event.time()
          && event.time() % Stamp.DAY != 0) {
        Event first = joined.get(at);
        joined.set(
            at,
            new Event(
                first.line(), first.time(), first.node(), "", false, event.end(), Double.NaN));
        skips.other(STAGE, event.line(), 1);
      } else {
        latest.put(event.node(), joined.size());
        joined.add(event);
      }
    }
    return joined;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
