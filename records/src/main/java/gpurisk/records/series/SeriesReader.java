package gpurisk.records.series;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.Cells;
import gpurisk.records.table.DateColumn;
import gpurisk.records.table.NumberColumn;
import gpurisk.records.table.RecordFile;
import gpurisk.records.table.RecordTable;
import gpurisk.records.table.Row;
import gpurisk.records.table.SkippedRows;
import gpurisk.records.table.TotalRows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a series of numbers from any file of records. Every refusal is a {@code BadInput}. */
public final class SeriesReader {
  /**
   * A column's numbers.
   *
   * @param values at least one, in the file's order; percentages are shares
   * @param notes a sentence for each kind of record that was skipped; none for a clean file
   */
  @SuppressWarnings("ArrayRecordComponent") // Handed straight to a distribution.
  public record Numbers(double[] values, List<String> notes) {}

  /** Dates that say when a snapshot was taken or a quote runs out, and so make no series. */
  private static final String BOOKKEEPING =
      "(.* )?(fetched|scraped|retrieved|exported|generated|expir\\w+|valid)( .*)?";

  private static final String COUNTERS =
      "(.* )?(meter|readings?|cumulative|counter|zählerstand|total energy|energy total)( .*)?";

  private SeriesReader() {}

  /**
   * Reads a column for {@code empirical("file")}.
   *
   * @param column a name, the start of one or a number from 1; null for the only numeric column
   */
  public static Numbers numbers(Path file, @Nullable String column) {
    return numbers(RecordFile.of(file), column);
  }

  /** Reads a column for {@code empirical("file")}, naming the file as the source does. */
  public static Numbers numbers(RecordFile source, @Nullable String column) {
    RecordTable table = RecordTable.open(source, column);
    return numbers(down(table, choose(table, column), -1), List.of());
  }

  /**
   * Reads a column whose rows each stand for so many months in turn, so that none may be missing.
   */
  public static Numbers schedule(Path file, @Nullable String column, int monthsEach) {
    RecordFile source = RecordFile.of(file);
    RecordTable table = RecordTable.open(source, column);
    int chosen = choose(table, column);
    Series series = down(table, chosen, -1);
    String period = monthsEach == 12 ? "year" : "month";
    Optional<Boolean> inTurn =
        datesAgree(source, column, monthsEach).or(() -> numbersAgree(table, chosen, period));
    if (series.skips().lost() > 0 || (series.skips().hasEmpty() && !inTurn.orElse(false))) {
      throw source.refuse(
          Code.INVALID_RECORDS,
          0,
          series.name(),
          "the rows are taken in turn, so each needs a number, or the later ones would move up."
              + series.skips().explanation());
    }
    return numbers(
        series,
        inTurn.orElse(true)
            ? List.of()
            : List.of(
                "Each row is taken as the next "
                    + period
                    + ", from the first, but the dates or numbers beside them say otherwise."));
  }

  /** Tells whether the rows' dates rise by so many months each, if they have dates. */
  private static Optional<Boolean> datesAgree(
      RecordFile source, @Nullable String column, int monthsEach) {
    try {
      double[] times = column(source, column).times();
      double month = 365.25 / 12 * 86_400;
      return times.length == 0
          ? Optional.empty()
          : Optional.of(
              IntStream.range(1, times.length)
                  .allMatch(i -> Math.abs((times[i] - times[i - 1]) / month - monthsEach) < 0.5));
    } catch (BadInput unclearDates) {
      // They are only a check, and play no part in the values.
      return Optional.empty();
    }
  }

  /** Tells whether the rows' months count up from 1, or their years by 1, if a column has them. */
  private static Optional<Boolean> numbersAgree(RecordTable table, int chosen, String period) {
    boolean years = period.equals("year");
    return table.named(years ? "year|jahr" : "month|monat").stream()
        .filter(i -> i != chosen && table.columns(CellKind.NUMBER).contains(i))
        .findFirst()
        .map(i -> down(table, i, -1).values())
        .map(
            counts ->
                IntStream.range(0, counts.length)
                    .allMatch(i -> counts[i] == i + (years ? counts[0] : 1)));
  }

  private static Numbers numbers(Series series, List<String> more) {
    return new Numbers(
        series.values(),
        Stream.of(series.notes(), series.warnings(), series.skips().ofRecords(), more)
            .flatMap(List::stream)
            .toList());
  }

  /** Reads a column, with the dates beside it if the file has any. */
  public static Series column(RecordFile source, @Nullable String column) {
    RecordTable table = RecordTable.open(source, column);
    int chosen = choose(table, column);
    int dates =
        DateColumn.candidates(table).stream()
            .filter(i -> i != chosen && !table.named(BOOKKEEPING).contains(i))
            .filter(i -> datesMost(table, i, chosen))
            .findFirst()
            .orElse(-1);
    return down(table, chosen, dates);
  }

  /** A column that dates only a few of the values, such as an expiry, doesn't make a series. */
  private static boolean datesMost(RecordTable table, int dates, int values) {
    List<Row> rows =
        table.sample().stream().filter(row -> !Cells.isMissing(row.cell(values))).toList();
    return 4 * rows.stream().filter(row -> Cells.isMissing(row.cell(dates))).count() <= rows.size();
  }

  /**
   * Reads a series laid across the row with this label, dated by the headings if they are dates.
   */
  public static Series row(RecordFile source, String label) {
    return RowSeriesReader.read(RecordTable.open(source, null), label);
  }

  private static int choose(RecordTable table, @Nullable String column) {
    if (column != null) {
      return table.column(column);
    }
    List<Integer> numeric = new ArrayList<>(table.columns(CellKind.NUMBER));
    if (numeric.size() > 1) {
      numeric.removeAll(DateColumn.candidates(table));
      numeric.removeAll(table.named("month|monat|day"));
    }
    if (numeric.size() == 1 || table.width() == 1) {
      return numeric.isEmpty() ? 0 : numeric.getFirst();
    }
    if (numeric.isEmpty()) {
      throw table.lacks(table.sample().isEmpty() ? "row of data" : "column of numbers");
    }
    if (RowSeriesReader.headingsAreDates(table)) {
      throw table
          .source()
          .refuse(
              Code.AMBIGUOUS_RECORDS,
              "the headings are dates, so each row is a series. Choose one with "
                  + Parameter.ROW
                  + ". "
                  + RowSeriesReader.listing(table));
    }
    boolean pairs =
        table.heading().line() == 0 && table.width() == 2 && table.separator().equals(",");
    throw table
        .source()
        .refuse(
            Code.AMBIGUOUS_RECORDS,
            "several columns hold numbers: "
                + table.list(numeric)
                + ". Choose one with "
                + Parameter.COLUMN
                + ", or with column= in a formula."
                + (pairs
                    ? " If the commas are part of the numbers, give " + Parameter.DECIMAL + "."
                    : ""));
  }

  private static boolean onlyRises(double[] values, double[] times) {
    return times.length >= 6
        && IntStream.range(1, times.length)
            .allMatch(
                i ->
                    times[i] != times[i - 1]
                        && (values[i] - values[i - 1]) * (times[i] - times[i - 1]) >= 0);
  }

  private static Series down(RecordTable table, int column, int dateColumn) {
    SkippedRows skips = new SkippedRows();
    NumberColumn numbers = NumberColumn.of(table, column);
    DateColumn dates = dateColumn < 0 ? null : new DateColumn(table, dateColumn);
    DoubleStream.Builder values = DoubleStream.builder();
    DoubleStream.Builder times = DoubleStream.builder();
    DoubleSummaryStatistics above = new DoubleSummaryStatistics();
    TotalRows.Section section = new TotalRows.Section();
    PooledSeriesCheck mixture = new PooledSeriesCheck(table, column);
    PlaceholderCheck placeholders =
        new PlaceholderCheck(table.named(NumberColumn.PRICES).contains(column));
    boolean filtered = !table.source().where().isEmpty();
    table.forEach(
        skips,
        row -> {
          if (!table.isAligned(row, skips) || (!filtered && TotalRows.skipped(row, skips))) {
            return;
          }
          double value = numbers.read(row);
          double time = dates == null ? 0 : dates.local(row);
          if (Double.isNaN(value)) {
            NumberColumn.skip(skips, row, column);
          } else if (table.width() > 1
              && (TotalRows.isUnlabelled(row, value, above) || section.endsAt(row, value))) {
            skips.record(TotalRows.REASON, row.line(), row.cell(column));
          } else if (dates != null && Double.isNaN(time)) {
            dates.skip(skips, row);
          } else {
            values.add(value);
            mixture.add(row, value);
            placeholders.add(row, column, value);
            if (dates == null) {
              above.accept(value);
            } else {
              times.add(time);
            }
          }
        });
    double[] read = values.build().toArray();
    if (read.length == 0) {
      throw table
          .source()
          .refuse(
              Code.INVALID_RECORDS,
              0,
              table.label(column),
              "there are no numbers in this column." + skips.explanation());
    }
    double[] when = times.build().toArray();
    List<String> warnings = new ArrayList<>(table.warnings());
    warnings.addAll(placeholders.warnings());
    mixture.warning(read, when).ifPresent(warnings::add);
    if (table.named(COUNTERS).contains(column) && onlyRises(read, when)) {
      warnings.add(
          Cells.quote(table.label(column))
              + " only rises, as a meter's running total does. For the use in each period, fit the"
              + " differences between readings.");
    }
    return new Series(
        table.label(column),
        numbers.unit(),
        numbers.isShare(),
        read,
        when,
        skips,
        table.notes(),
        List.copyOf(warnings));
  }
}
