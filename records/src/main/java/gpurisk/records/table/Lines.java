package gpurisk.records.table;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text that is not CSV, because nothing in it is quoted. {@code sacct} writes a separator of any
 * length and leaves line breaks in its fields; {@code nvidia-smi dmon} and {@code dcgmi dmon} align
 * columns with spaces.
 */
final class Lines implements Rows {
  /** A word, except that "GPU 0", a date with its time and a number with its % are one cell. */
  private static final Pattern ALIGNED =
      Pattern.compile("^GPU \\d+(?= )|\\d[\\d./-]{5,9} \\d\\d?:\\d\\d\\S*|\\S+(?: %(?!\\S))?");

  private final RecordFile source;
  private final Reader text;
  private final Separator between;
  private final char[] buffer = new char[1 << 16];
  private int position;
  private int end;
  private boolean afterReturn;
  private int line;
  private int width;
  private @Nullable String held;

  Lines(RecordFile source, Reader text, Separator between) {
    this.source = source;
    this.text = text;
    this.between = between;
  }

  @Override
  public @Nullable Row next() throws IOException {
    String record = held != null ? held : readLine();
    held = null;
    if (record == null) {
      return null;
    }
    int start = line;
    if (between.equals(Separator.SPACES)) {
      List<String> cells = new ArrayList<>();
      Matcher cell = ALIGNED.matcher(record.startsWith("#") ? record.substring(1) : record.strip());
      cell.results().forEach(found -> cells.add(found.group()));
      return new Row(start, cells, null);
    }
    List<String> cells = split(record);
    width = width == 0 && cells.size() > 1 ? cells.size() : width;
    // A short line goes on in the next, unless the two together would be too long.
    while (cells.size() < width && !record.isBlank() && (held = readLine()) != null) {
      List<String> rest = split(held);
      if (cells.size() + rest.size() - 1 > width || cells.getLast().length() > Delimited.LONGEST) {
        break;
      }
      held = null;
      cells.add(cells.removeLast() + " " + rest.getFirst());
      cells.addAll(rest.subList(1, rest.size()));
    }
    return new Row(start, cells, null);
  }

  private List<String> split(String record) {
    List<String> cells = new ArrayList<>();
    int from = 0;
    for (int to; (to = record.indexOf(between.text(), from)) >= 0; ) {
      cells.add(record.substring(from, to));
      from = to + between.text().length();
    }
    cells.add(record.substring(from));
    return cells;
  }

  /** Like BufferedReader's, but a file with no line ends can't fill the memory. */
  private @Nullable String readLine() throws IOException {
    String start = "";
    while (position < end || fill()) {
      if (afterReturn && buffer[position] == '\n') {
        position++;
      }
      afterReturn = false;
      int from = position;
      while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
        position++;
      }
      start = start.concat(new String(buffer, from, position - from));
      if (position < end) {
        afterReturn = buffer[position++] == '\r';
        line++;
        return start;
      }
      if (start.length() > Delimited.LONGEST) {
        throw source.refuse(line + 1, "", "this line is over the limit of a million characters");
      }
    }
    line++;
    return start.isEmpty() ? null : start;
  }

  private boolean fill() throws IOException {
    position = 0;
    end = Math.max(text.read(buffer), 0);
    return end > 0;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
