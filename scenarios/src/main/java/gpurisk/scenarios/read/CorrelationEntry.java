package gpurisk.scenarios.read;

import gpurisk.problems.Code;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Place;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.text.SyntaxTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Two inputs' names as they were typed, and Spearman's correlation between them. */
public record CorrelationEntry(String first, String second, double rank, Place place) {
  public static final String KEY = "correlations";

  private static final List<String> KEYS = List.of("between", "rank");
  private static final String SHAPE = "each entry needs 'between: [a, b]' and 'rank: 0.3'";

  static List<CorrelationEntry> readAll(SyntaxTree tree, Diagnostics problems) {
    List<CorrelationEntry> pairs = new ArrayList<>();
    if (!(tree instanceof SyntaxTree.Sequence list)) {
      if (!(tree instanceof SyntaxTree.Null)) {
        problems.add(
            Code.INVALID_VALUE,
            tree.place(),
            KEY,
            "found " + tree.inWords() + ", but it must be a list; " + SHAPE);
      }
      return pairs;
    }
    for (SyntaxTree item : list.items()) {
      if (item instanceof SyntaxTree.Mapping entry) {
        read(entry, problems, pairs);
      } else {
        problems.add(
            Code.INVALID_VALUE, item.place(), KEY, "found " + item.inWords() + ", but " + SHAPE);
      }
    }
    return pairs;
  }

  private static void read(
      SyntaxTree.Mapping entry, Diagnostics problems, List<CorrelationEntry> pairs) {
    List<String> seen = new ArrayList<>();
    for (SyntaxTree.Entry key : entry.entries()) {
      String lower = key.key().toLowerCase(Locale.ROOT);
      if (!KEYS.contains(lower)) {
        problems.add(
            Code.UNKNOWN_KEY,
            key.place(),
            KEY,
            "unknown key " + Spelling.quoted(key.key()) + Spelling.hintOrList(key.key(), KEYS));
      } else if (seen.contains(lower)) {
        problems.add(Code.DUPLICATE_KEY, key.place(), KEY, lower + " is given twice; keep one");
      }
      seen.add(lower);
    }
    if (entry.get("between").orElse(entry) instanceof SyntaxTree.Sequence names
        && names.items().size() == 2
        && names.items().getFirst() instanceof SyntaxTree.Scalar first
        && names.items().getLast() instanceof SyntaxTree.Scalar second
        && entry.get("rank").orElse(entry) instanceof SyntaxTree.Scalar text) {
      double rank = NumberGrammar.parse(text.text()).orElse(Double.NaN);
      if (Math.abs(rank) <= 1) {
        pairs.add(new CorrelationEntry(first.text(), second.text(), rank, names.place()));
      } else {
        problems.add(
            Code.INVALID_CORRELATION,
            text.place(),
            KEY,
            "found " + text.inWords() + ", but rank must be a number from -1 to 1");
      }
    } else {
      problems.add(Code.INVALID_VALUE, entry.place(), KEY, SHAPE);
    }
  }

  /** Returns a text that is the same whichever name comes first. */
  public String canonical() {
    return (first.compareTo(second) < 0 ? first + "~" + second : second + "~" + first) + "=" + rank;
  }
}
