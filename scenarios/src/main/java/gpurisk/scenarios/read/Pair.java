package gpurisk.scenarios.read;

import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.problem.Spelling;
import gpurisk.scenarios.text.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Two inputs' names as they were typed, and Spearman's correlation between them. */
public record Pair(String first, String second, double rank, Place place) {
  public static final String KEY = "correlations";

  private static final List<String> KEYS = List.of("between", "rank");
  private static final String SHAPE = "each entry needs 'between: [a, b]' and 'rank: 0.3'";

  static List<Pair> readAll(Tree tree, Problems problems) {
    List<Pair> pairs = new ArrayList<>();
    if (!(tree instanceof Tree.Sequence list)) {
      if (!(tree instanceof Tree.Null)) {
        problems.add(
            tree.place(), KEY, "found " + tree.inWords() + ", but it must be a list; " + SHAPE);
      }
      return pairs;
    }
    for (Tree item : list.items()) {
      if (item instanceof Tree.Mapping entry) {
        read(entry, problems, pairs);
      } else {
        problems.add(item.place(), KEY, "found " + item.inWords() + ", but " + SHAPE);
      }
    }
    return pairs;
  }

  private static void read(Tree.Mapping entry, Problems problems, List<Pair> pairs) {
    List<String> seen = new ArrayList<>();
    for (Tree.Entry key : entry.entries()) {
      String lower = key.key().toLowerCase(Locale.ROOT);
      if (!KEYS.contains(lower)) {
        problems.add(
            key.place(),
            KEY,
            "unknown key " + Spelling.quoted(key.key()) + Spelling.hintOrList(key.key(), KEYS));
      } else if (seen.contains(lower)) {
        problems.add(key.place(), KEY, lower + " is given twice; keep one");
      }
      seen.add(lower);
    }
    if (entry.get("between").orElse(entry) instanceof Tree.Sequence names
        && names.items().size() == 2
        && names.items().getFirst() instanceof Tree.Scalar first
        && names.items().getLast() instanceof Tree.Scalar second
        && entry.get("rank").orElse(entry) instanceof Tree.Scalar text) {
      double rank = Numbers.parse(text.text()).orElse(Double.NaN);
      if (Math.abs(rank) <= 1) {
        pairs.add(new Pair(first.text(), second.text(), rank, names.place()));
      } else {
        problems.add(
            text.place(),
            KEY,
            "found " + text.inWords() + ", but rank must be a number from -1 to 1");
      }
    } else {
      problems.add(entry.place(), KEY, SHAPE);
    }
  }

  /** Returns a text that is the same whichever name comes first. */
  public String canonical() {
    return (first.compareTo(second) < 0 ? first + "~" + second : second + "~" + first) + "=" + rank;
  }
}
