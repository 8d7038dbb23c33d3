package gpurisk.problems;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/** Finds what a user probably meant. */
public final class Spelling {
  private static final int LONGEST = 60;

  private Spelling() {}

  public static Optional<String> nearest(String typed, Collection<String> known) {
    String word = typed.toLowerCase(Locale.ROOT);
    String best = null;
    int least = word.length() > LONGEST ? 0 : Math.max(word.length() / 3, 1) + 1;
    for (String candidate : new TreeSet<>(known)) {
      String other = candidate.toLowerCase(Locale.ROOT);
      boolean part =
          other.endsWith("." + word) || (word.length() > 2 && other.startsWith(word + "_"));
      int distance = part ? 1 : Math.abs(other.length() - word.length());
      distance = part || distance >= least ? distance : edits(word, other);
      if (distance < least) {
        least = distance;
        best = candidate;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Returns "; did you mean x?" or nothing. */
  public static String hint(String typed, Collection<String> known) {
    return nearest(typed, known).map(word -> "; did you mean " + word + "?").orElse("");
  }

  /** Returns the nearest spelling if there is one, and otherwise all that is allowed. */
  public static String hintOrList(String typed, Collection<String> known) {
    String hint = hint(typed, known);
    if (!hint.isEmpty()) {
      return hint;
    }
    return known.isEmpty() ? "; there are none" : "; use one of " + String.join(", ", known);
  }

  /** Returns a user's text in quotes, cut short if it is long. */
  public static String quoted(String text) {
    return "'" + (text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text) + "'";
  }

  /** Counts insertions, deletions, changes and swaps of neighbours. */
  private static int edits(String a, String b) {
    int[][] d = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          d[i][j] = i + j;
          continue;
        }
        int change = d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        d[i][j] = Math.min(change, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
        }
      }
    }
    return d[a.length()][b.length()];
  }
}
