package gpurisk.records.table;

import gpurisk.files.IoCause;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.JacksonIOException;

/**
 * A file as columns and records, whatever its format. It holds only the first rows, and reads the
 * file again for each pass.
 */
public final class RecordTable {
  private static final int SAMPLE_ROWS = 200;
  private static final int SAMPLE_CELLS = 8_000;

  private final RecordFile source;
  private final TableFormat format;
  private final Heading heading;
  private final List<Row> sample;
  private final List<RowFilter> filters;

  private RecordTable(RecordFile source, TableFormat format) throws IOException {
    this.source = source;
    this.format = format;
    List<Row> first = sample(format);
    List<String> names = format.names();
    heading = names == null ? Heading.find(first) : Heading.given(names, first);
    sample = first.stream().filter(row -> row.line() >= heading.firstLine()).toList();
    filters = source.where().stream().map(condition -> RowFilter.of(this, condition)).toList();
  }

  /**
   * Works out the file's format and headings.
   *
   * @param wanted a column that the caller needs, which picks among a file's sheets or lists
   */
  public static RecordTable open(RecordFile source, @Nullable String wanted) {
    try {
      return new RecordTable(source, FormatDetector.of(source, wanted));
    } catch (IOException | JacksonException e) {
      throw unreadable(source, e);
    }
  }

  /** Returns the first rows that are not blank. */
  static List<Row> sample(TableFormat format) throws IOException {
    List<Row> sample = new ArrayList<>();
    int[] cells = {0};
    format.read(
        row -> {
          if (!row.firstText().isEmpty()) {
            sample.add(row);
            cells[0] += row.filled(0);
          }
          return sample.size() < SAMPLE_ROWS && (cells[0] <= SAMPLE_CELLS || sample.size() <= 20);
        });
    return sample;
  }

  /** Returns the first records, for guessing what the columns are. */
  public List<Row> sample() {
    return sample;
  }

  private static BadInput unreadable(RecordFile source, Exception cause) {
    return switch (cause) {
      case JacksonIOException wrapped when wrapped.getCause() != null ->
          unreadable(source, wrapped.getCause());
      case JacksonException json -> {
        int line = json.getLocation() == null ? 0 : Math.max(0, json.getLocation().getLineNr());
        String reason =
            json.getOriginalMessage().replaceFirst("(?s)( \\((start|for|from)|: enable).*", "");
        yield source.refuse(
            Code.INVALID_RECORDS, line, "", "this is not valid JSON: " + Cells.clean(reason));
      }
      case CharacterCodingException _ ->
          source.refuse(
              Code.UNREADABLE_FILE,
              "can't be read: its encoding is unclear. Give gpurisk fit "
                  + Parameter.ENCODING
                  + ", or save it as UTF-8.");
      default -> source.refuse(Code.UNREADABLE_FILE, IoCause.ofReading((IOException) cause));
    };
  }

  public RecordFile source() {
    return source;
  }

  public Heading heading() {
    return heading;
  }

  public String separator() {
    return format.separator();
  }

  public List<String> notes() {
    return format.notes();
  }

  public List<String> warnings() {
    return format.warnings();
  }

  public int width() {
    return heading.names().size();
  }

  /** Returns the columns of one kind. */
  public List<Integer> columns(CellKind kind) {
    return IntStream.range(0, width()).filter(i -> heading.kinds().get(i) == kind).boxed().toList();
  }

  /** Returns the columns whose heading, as {@link Cells#words}, matches a pattern in full. */
  public List<Integer> named(String pattern) {
    Pattern words = Pattern.compile(pattern);
    return IntStream.range(0, width())
        .filter(i -> words.matcher(Cells.words(heading.names().get(i))).matches())
        .boxed()
        .toList();
  }

  /** Returns the first column that matches the earliest pattern that any does, or -1. */
  public int first(String... patterns) {
    for (String pattern : patterns) {
      List<Integer> found = named(pattern);
      if (!found.isEmpty()) {
        return found.getFirst();
      }
    }
    return -1;
  }

  /** Returns what to call a column in a message. */
  public String label(int column) {
    String name = heading.names().get(column);
    return name.isEmpty() ? "column " + (column + 1) : name;
  }

  /** Returns a column's heading with what a row of units says of it. */
  public String labelWithUnit(int column) {
    return (label(column) + " " + heading.units().get(column)).trim();
  }

  /** Returns the column that a user means by a name, the start of one, or a number from 1. */
  public int column(String wanted) {
    List<Integer> found = Heading.matches(heading.names(), wanted);
    if (found.isEmpty()) {
      throw lacks("column " + Cells.quote(wanted));
    }
    if (found.size() > 1) {
      throw source.refuse(
          Code.AMBIGUOUS_RECORDS,
          Cells.quote(wanted)
              + " could mean "
              + list(found)
              + ". Give the full name or the number.");
    }
    return found.getFirst();
  }

  /** Returns a refusal that says what is missing and lists the columns found. */
  public BadInput lacks(String what) {
    return source.refuse(Code.INVALID_RECORDS, "there is no " + what + ". " + listing());
  }

  public String listing() {
    return "The columns are " + list(IntStream.range(0, width()).boxed().toList()) + ".";
  }

  public String list(List<Integer> columns) {
    List<String> shown = new ArrayList<>();
    for (int column : columns) {
      String name = heading.names().get(column);
      String example = sample.isEmpty() ? "" : sample.getFirst().cell(column);
      shown.add(
          (column + 1)
              + (name.isEmpty() ? " (" + Cells.quote(example) + ")" : " " + Cells.quote(name)));
    }
    return shown.isEmpty() ? "none" : Cells.list(shown);
  }

  /** Hands over each record that passes {@code --where}, and accounts for every other row. */
  public void forEach(SkippedRows skips, Consumer<Row> action) {
    Cursor cursor = new Cursor(skips, action);
    read(
        row -> {
          cursor.take(row);
          return true;
        });
    if (cursor.matched == 0 && !filters.isEmpty()) {
      throw RowFilter.nothingMatches(this, filters);
    }
  }

  /** Shows a test each row under the headings, filtered or not, for as long as it returns true. */
  public void scan(Predicate<Row> test) {
    read(row -> row.line() < heading.firstLine() || test.test(row));
  }

  private void read(Predicate<Row> more) {
    try {
      format.read(more);
    } catch (IOException | JacksonException e) {
      throw unreadable(source, e);
    }
  }

  /** One pass's sorting of rows into records and the rest. */
  private final class Cursor {
    private final SkippedRows skips;
    private final Consumer<Row> action;
    private final List<String> units = heading.units();
    private int blanks;
    private long matched;

    Cursor(SkippedRows skips, Consumer<Row> action) {
      this.skips = skips;
      this.action = action;
    }

    void take(Row row) {
      String start = row.firstText();
      if (start.isEmpty()) {
        blanks++;
        return;
      }
      if (blanks > 0 && row.line() > heading.firstLine()) {
        skips.other(SkippedRows.EMPTY, Math.max(1, row.line() - blanks), blanks);
      }
      blanks = 0;
      if (row.line() < heading.firstLine()) {
        if (row.line() != heading.line()) {
          skips.other("titles or units around the headings", row.line(), 1);
        }
      } else if (repeats(row, heading.names()) || repeats(row, units)) {
        skips.other("the headings again", row.line(), 1);
      } else if (start.startsWith("---") && start.length() > 3) {
        skips.other("a ruled line", row.line(), 1);
      } else if (filters.stream().allMatch(filter -> filter.passes(row))) {
        matched++;
        action.accept(row);
      } else {
        skips.other("left out by " + Parameter.WHERE, row.line(), 1);
      }
    }

    private boolean repeats(Row row, List<String> names) {
      for (int column = 0; column < names.size(); column++) {
        if (!row.cell(column).equalsIgnoreCase(names.get(column))) {
          return false;
        }
      }
      return heading.line() > 0;
    }
  }

  /**
   * Tells whether a row's cells lie under their headings, and counts it if not. An unquoted 1,200
   * in a CSV file pushes every later cell along, and a gap in aligned columns pulls them back.
   */
  public boolean isAligned(Row row, SkippedRows skips) {
    boolean spaced = separator().equals(Separator.SPACES.text());
    if (separator().isEmpty() || (row.filled(width()) == 0 && (!spaced || row.size() == width()))) {
      return true;
    }
    skips.record(
        spaced
            ? "not one word for each column"
            : "more cells than columns, so a separator inside a cell may need quotes",
        row.line(),
        row.firstText());
    return false;
  }
}
