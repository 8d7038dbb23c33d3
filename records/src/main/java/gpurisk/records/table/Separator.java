package gpurisk.records.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What separates the cells of a text file.
 *
 * @param text the separator; a space stands for any run of spaces, and a non-character for a single
 *     column
 * @param quoted whether quotes protect a cell, as in CSV. {@code sacct} never quotes.
 */
public record Separator(String text, boolean quoted) {
  public static final Separator SPACES = new Separator(" ", false);
  static final Separator NONE = new Separator("\uFFFF", true);

  private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?");
  private static final Pattern SACCT_HEADER =
      Pattern.compile("[A-Za-z]+([^\\w\\s\"]{1,8})[A-Za-z].*");
  private static final Pattern QUOTED = Pattern.compile("(?<![\\p{L}\\p{N}])\"[^\"]*\"");
  private static final int LINES = 400;

  /**
   * Works out the separator from the start of a file.
   *
   * @param markStated whether the user named the decimal mark, so that a file of lines such as 1,5
   *     is one column
   */
  static Separator of(String head, boolean markStated) {
    List<String> lines = lines(head);
    if (lines.isEmpty()) {
      return NONE;
    }
    Matcher declared = DECLARED.matcher(lines.getFirst());
    if (declared.matches()) {
      return new Separator(declared.group(1), true);
    }
    Matcher sacct = SACCT_HEADER.matcher(lines.getFirst().trim());
    if (sacct.matches() && isSacctHeader(sacct.group(), sacct.group(1))) {
      return new Separator(sacct.group(1), false);
    }
    if (isOneColumn(lines, markStated)) {
      return NONE;
    }
    List<String> records = lines(QUOTED.matcher(head).replaceAll("q"));
    Separator best = NONE;
    double bestScore = 0;
    // A comma must do clearly better than the others, since it also appears in numbers and lists.
    for (char candidate : new char[] {'\t', '|', ';', ','}) {
      double score = score(records, candidate);
      if (score > 1.15 * bestScore) {
        best = new Separator(String.valueOf(candidate), true);
        bestScore = score;
      }
    }
    long spaced = records.stream().filter(Separator::hasSpacedNumber).count();
    return bestScore < 1 && 2 * spaced >= records.size() ? SPACES : best;
  }

  private static List<String> lines(String text) {
    return text.lines().filter(line -> !line.isBlank()).limit(LINES).toList();
  }

  private static boolean isSacctHeader(String line, String separator) {
    String rest = line.replace(separator, " ");
    return !",;".contains(separator)
        && rest.matches("[A-Za-z ]+")
        && rest.matches("(?i).*\\b(JobID|JobIDRaw|AllocTRES|NodeName)\\b.*");
  }

  private static boolean isOneColumn(List<String> lines, boolean markStated) {
    List<String> numbers =
        lines.stream().filter(line -> !line.contains("\t") && isNumber(line)).toList();
    if (numbers.isEmpty() || 3 * numbers.size() < lines.size()) {
      return false;
    }
    int first = lines.indexOf(numbers.getFirst());
    if (numbers.stream().anyMatch(line -> !line.contains(","))) {
      return true;
    }
    return first == 0 ? markStated : !lines.get(first - 1).contains(",");
  }

  private static boolean isNumber(String line) {
    return Amount.parse(Cells.clean(line)) != null;
  }

  private static boolean hasSpacedNumber(String line) {
    String clean = Cells.clean(line);
    int space = clean.lastIndexOf(' ');
    return space > 0 && (line.trim().contains("  ") || isNumber(clean.substring(space + 1)));
  }

  /** Adds the share of lines that hold the candidate to the share that hold it equally often. */
  private static double score(List<String> records, char candidate) {
    Map<Long, Integer> lines = new HashMap<>();
    for (String record : records) {
      lines.merge(record.chars().filter(c -> c == candidate).count(), 1, Integer::sum);
    }
    lines.remove(0L);
    int holding = lines.values().stream().mapToInt(Integer::intValue).sum();
    int agreeing = lines.values().stream().mapToInt(Integer::intValue).max().orElse(0);
    return (holding + agreeing) / (double) records.size();
  }
}
