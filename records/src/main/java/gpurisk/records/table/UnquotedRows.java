package gpurisk.records.table;

import gpurisk.problems.Code;
import java.io.BufferedReader;
import java.io.FilterReader;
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
final class UnquotedRows implements Rows {
  /** A word, except that "GPU 0", a date with its time and a number with its % are one cell. */
  private static final Pattern ALIGNED =
      Pattern.compile("^GPU \\d+(?= )|\\d[\\d./-]{5,9} \\d\\d?:\\d\\d\\S*|\\S+(?: %(?!\\S))?");

  private final BufferedReader text;
  private final Separator between;
  private int charactersInLine;
  private int line;
  private int width;
  private @Nullable String held;

  UnquotedRows(RecordFile source, Reader text, Separator between) {
    // BufferedReader sets no limit, so a file with no line ends would fill the memory.
    this.text =
        new BufferedReader(
            new FilterReader(text) {
              @Override
              public int read(char[] buffer, int offset, int length) throws IOException {
                if (charactersInLine > DelimitedText.LONGEST) {
                  throw source.refuse(
                      Code.LIMIT_EXCEEDED,
                      line,
                      "",
                      "this line is over the limit of a million characters");
                }
                int read = super.read(buffer, offset, length);
                charactersInLine += read;
                return read;
              }
            });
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
      if (cells.size() + rest.size() - 1 > width
          || cells.getLast().length() > DelimitedText.LONGEST) {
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

  private @Nullable String readLine() throws IOException {
    line++;
    charactersInLine = 0;
    return text.readLine();
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
