package gpurisk.reports;

import gpurisk.problems.Parameter;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the words of a command that a reader may paste. */
public final class ShellWords {
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z0-9_./,%:+-]+");

  private ShellWords() {}

  /** Adds a flag, unless it has no value. */
  public static void flag(List<String> words, Parameter flag, @Nullable String value) {
    if (value != null && !value.isEmpty()) {
      words.add(flag + (value.startsWith("-") ? "=" : " ") + quoted(value));
    }
  }

  /** Quotes a word so that a POSIX shell expands nothing in it. */
  public static String quoted(String word) {
    return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
