package gpurisk.scenarios.text;

import gpurisk.problems.Place;
import java.util.ArrayList;
import java.util.List;

/** Follows a value through the lines that it was read from. */
final class SourceMapper {
  private final String[] lines;

  /** The next character to look at. Both count from 0. */
  private int line;

  private int column;

  private SourceMapper(String[] lines, int line, int column) {
    this.lines = lines;
    this.line = line;
    this.column = column;
  }

  /**
   * Returns a value's layout, as far as it can be followed.
   *
   * @param block whether {@code start} is at a | or a &gt;, so that the value begins on a later
   *     line
   */
  static SourceMap trace(String value, String[] lines, Place start, boolean block) {
    SourceMapper tracer =
        block
            ? new SourceMapper(lines, start.line(), 0)
            : new SourceMapper(lines, start.line() - 1, start.column() - 1);
    List<SourceMap.Jump> jumps = new ArrayList<>();
    int lastLine = start.line();
    int lastShift = start.column();
    for (int offset = 0; offset < value.length(); offset++) {
      char wanted = value.charAt(offset);
      if (Character.isWhitespace(wanted)) {
        continue;
      }
      if (!tracer.pass(wanted)) {
        break;
      }
      if (tracer.line + 1 != lastLine || tracer.column - offset != lastShift) {
        lastLine = tracer.line + 1;
        lastShift = tracer.column - offset;
        jumps.add(new SourceMap.Jump(offset, new Place(start.source(), lastLine, tracer.column)));
      }
    }
    return new SourceMap(start, List.copyOf(jumps));
  }

  /** Moves just past a character, unless more than space, quoting and escapes come before it. */
  private boolean pass(char wanted) {
    for (; line < lines.length; line++, column = 0) {
      String text = lines[line];
      while (column < text.length()) {
        char found = text.charAt(column++);
        if (found == wanted) {
          return true;
        }
        if (found == '\\') {
          column += text.startsWith("n", column) || text.startsWith("t", column) ? 1 : 0;
        } else if (found != '\'' && !Character.isWhitespace(found)) {
          return false;
        }
      }
    }
    return false;
  }
}
