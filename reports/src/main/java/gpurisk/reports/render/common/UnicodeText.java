package gpurisk.reports.render.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Cleans, measures and wraps text that may be in any script. */
public final class UnicodeText {
  /** First and last code points of the blocks that take two columns. */
  // JLine's WCWidth would replace 20 lines with 680 kB of terminal drivers and native code.
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F,
    0xFF00, 0xFF60, 0xFFE0, 0xFFE6, 0x1F300, 0x1FAFF, 0x20000, 0x3FFFD
  };

  private UnicodeText() {}

  /** Text as one line, with nothing that could steer a terminal or reorder what follows. */
  public static String line(String text) {
    return verbatim(text).replace('\n', ' ').replace('\t', ' ');
  }

  /** Likewise, but keeping line feeds and tabs. */
  public static String verbatim(String text) {
    StringBuilder clean = new StringBuilder(text.length());
    String lines = text.replace("\r\n", "\n").replace('\r', '\n');
    for (int i = 0; i < lines.length(); ) {
      int c = lines.codePointAt(i);
      clean.appendCodePoint(isUnsafe(c) ? 0xFFFD : c);
      i += Character.charCount(c);
    }
    return clean.toString();
  }

  /** The columns that text takes in a terminal. */
  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      width += columns(c);
      i += Character.charCount(c);
    }
    return width;
  }

  public static int columns(int c) {
    if (c < 0x300) {
      return 1;
    }
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int i = 0; i < WIDE.length; i += 2) {
      if (c >= WIDE[i] && c <= WIDE[i + 1]) {
        return 2;
      }
    }
    return 1;
  }

  /** Breaks one line into lines of at most so many columns. There is always at least one. */
  public static List<String> wrap(String text, int width) {
    return wrap(text, width, UnicodeText::columns);
  }

  /**
   * Breaks at a space or after a wide character; failing that, inside a name after its punctuation;
   * failing that, anywhere.
   */
  public static List<String> wrap(String text, int width, IntUnaryOperator measure) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    int used = 0;
    int gap = 0;
    int joint = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      used += measure.applyAsInt(c);
      if (used > width && i > start && c != ' ') {
        int end = gap > start ? gap : joint > start ? joint : i;
        lines.add(text.substring(start, end).stripTrailing());
        start = end;
        i = end;
        used = 0;
        continue;
      }
      i += Character.charCount(c);
      if (c == ' ' || columns(c) == 2) {
        gap = i;
      } else if ("._-/,(".indexOf(c) >= 0) {
        joint = i;
      }
    }
    lines.add(text.substring(start).stripTrailing());
    return lines;
  }

  private static boolean isUnsafe(int c) {
    return (Character.isISOControl(c) && c != '\n' && c != '\t')
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069)
        || (c >= 0xD800 && c <= 0xDFFF)
        || c == 0xFFFE
        || c == 0xFFFF;
  }
}
