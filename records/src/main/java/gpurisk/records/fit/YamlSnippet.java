package gpurisk.records.fit;

import java.text.Normalizer;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes lines of a scenario, each field with its evidence. Text from the records is quoted. */
final class YamlSnippet {
  /** Words that YAML or a formula would take for something else. */
  private static final Set<String> TAKEN =
      Set.of(
          "and", "or", "not", "if", "pi", "base", "value", "null", "true", "false", "month",
          "years");

  private static final int LONGEST_NAME = 40;

  private final StringBuilder text = new StringBuilder();
  private final String source;
  private final @Nullable LocalDate date;
  private final Set<String> names = new HashSet<>();

  /**
   * @param date the last day in the records, or null when they have no dates
   */
  YamlSnippet(String source, @Nullable LocalDate date) {
    this.source = source;
    this.date = date;
  }

  /** Adds a line that holds none of the user's text. */
  YamlSnippet line(int depth, String line) {
    text.append("  ".repeat(depth)).append(line).append('\n');
    return this;
  }

  YamlSnippet field(int depth, String key, String formula, String note) {
    line(depth, key + ":");
    line(depth + 1, "value: " + formula);
    line(depth + 1, "source: " + quote(source));
    if (date != null) {
      line(depth + 1, "date: " + date);
    }
    line(depth + 1, "status: estimated");
    return line(depth + 1, "note: " + quote(note));
  }

  /** Makes a name that formulas can use out of a heading, different from any made before. */
  String name(String heading, String otherwise) {
    String words =
        Normalizer.normalize(heading, Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{Nd}]+", "_")
            .replaceAll("^_|_$", "");
    if (words.codePointCount(0, words.length()) > LONGEST_NAME) {
      words =
          words.substring(0, words.offsetByCodePoints(0, LONGEST_NAME)).replaceFirst("_[^_]*$", "");
    }
    if (words.isEmpty()) {
      words = otherwise;
    } else if (TAKEN.contains(words) || Character.isDigit(words.codePointAt(0))) {
      words = otherwise + "_" + words;
    }
    String name = words;
    for (int copy = 2; !names.add(name); copy++) {
      name = words + "_" + copy;
    }
    return name;
  }

  static String quote(String words) {
    StringBuilder quoted = new StringBuilder("\"");
    words.codePoints().forEach(c -> quoted.append(escape(c)));
    return quoted.append('"').toString();
  }

  private static String escape(int c) {
    if (c == '"' || c == '\\') {
      return "\\" + (char) c;
    }
    return switch (Character.getType(c)) {
      case Character.CONTROL, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> " ";
      case Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED -> "";
      default -> Character.toString(c);
    };
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
