package gpurisk.records.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Mangles a table's text as editing and exporting do. */
final class Mutations {
  private static final Pattern NUMBER = Pattern.compile("\\d[\\d.]*[%kM]?");
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]+");
  private static final List<String> EDGES =
      List.of(
          "0 -0 1 -1 0.5 100% 1e-9 1e15 1e30 -1e30 1e-100 4.9e-324 1.7e308 1e999 2147483648 9223372036854775808"
              .split(" "));
  private static final List<String> MARKS =
      List.of(
          "\n¦\r¦\t¦ ¦\0¦\"¦'¦\\¦,¦;¦|¦.¦:¦- ¦#¦(¦)¦[¦]¦{¦}¦[]¦{}¦=¦%¦$¦€¦万¦&¦---\n¦null¦NaN¦😀¦İ¦٣¦\u00a0¦\u2028¦\ufeff"
              .split("¦"));

  private Mutations() {}

  static <T> T pick(Random random, List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  /** Makes from one to three slips, some of which bring in a word or a line of another text. */
  static String mutate(Random random, String original, List<String> others) {
    StringBuilder text = new StringBuilder(original);
    for (int left = Math.max(1, random.nextInt(4)); left > 0; left--) {
      int at = random.nextInt(text.length() + 1);
      String other = pick(random, others) + "\nx";
      switch (random.nextInt(9)) {
        case 0 -> text.insert(at, pick(random, MARKS));
        case 1 -> text.delete(at, random.nextInt(9) == 0 ? text.length() : at + random.nextInt(8));
        case 2 ->
            replace(
                random, text, WORD, pick(random, WORD.matcher(other).results().toList()).group());
        case 3 -> replace(random, text, random.nextBoolean() ? WORD : NUMBER, pick(random, MARKS));
        case 4, 5 -> text.replace(0, text.length(), mutateLines(random, text.toString(), other));
        default -> replace(random, text, NUMBER, pick(random, EDGES));
      }
    }
    return text.toString();
  }

  private static void replace(Random random, StringBuilder text, Pattern pattern, String with) {
    List<MatchResult> matches = pattern.matcher(text).results().toList();
    if (!matches.isEmpty()) {
      MatchResult match = pick(random, matches);
      text.replace(match.start(), match.end(), with);
    }
  }

  private static String mutateLines(Random random, String text, String other) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    int at = random.nextInt(lines.size());
    switch (random.nextInt(4)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, pick(random, lines));
      case 2 -> lines.add(at, pick(random, other.lines().toList()));
      default -> lines.set(at, "  " + lines.get(at));
    }
    return String.join("\n", lines);
  }
}
