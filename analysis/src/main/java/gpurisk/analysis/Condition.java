package gpurisk.analysis;

import gpurisk.problems.BadInput;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.NumberText;
import gpurisk.problems.Spelling;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A test of one number in a result, such as {@code payback.probability >= 80%}. "Never" is above
 * every number, and a number that is missing fails every test.
 *
 * @param flag where it was given, for messages
 */
public record Condition(String flag, String text, String path, String comparison, double limit) {
  private static final Pattern FORM = Pattern.compile("([^<>=!]+)(<=|>=|==|!=|<|>)([^<>=!]+)");
  private static final Pattern PERCENTILE = Pattern.compile(".*\\.p(\\d{1,2}(?:_\\d+)?)");

  public static Condition parse(String flag, String text) {
    Matcher parts = FORM.matcher(text);
    OptionalDouble limit =
        parts.matches() ? NumberGrammar.parse(parts.group(3)) : OptionalDouble.empty();
    if (limit.isEmpty()) {
      throw new BadInput(
          flag,
          "found "
              + Spelling.quoted(text)
              + ", but a condition is a path in the JSON result, a comparison and a"
              + " number, in quotes: 'payback.probability >= 80%'");
    }
    String path = parts.group(1).strip().replaceAll("\\[(\\d+)]", ".$1");
    if (path.endsWith("probability") && path.contains("payback.") && limit.getAsDouble() > 1) {
      throw new BadInput(
          flag,
          "a probability runs from 0 to 1; did you mean "
              + NumberText.show(limit.getAsDouble())
              + "%?");
    }
    return new Condition(flag, text.strip(), path, parts.group(2), limit.getAsDouble());
  }

  public boolean holds(double value) {
    return switch (comparison) {
      case "<" -> value < limit;
      case "<=" -> value <= limit;
      case ">" -> value > limit;
      case ">=" -> value >= limit;
      case "==" -> value == limit;
      default -> value < limit || value > limit;
    };
  }

  /**
   * Returns the number that this tests.
   *
   * @throws BadInput if the result has no number at the path
   */
  public double value(Map<String, Object> figures) {
    List<String> known = new ArrayList<>();
    return find(figures, "", known)
        .orElseThrow(
            () ->
                new BadInput(
                    flag, "the result has no number at " + Spelling.quoted(path) + advice(known)));
  }

  /** Returns the 95% error that the result gives for the number that this tests, or 0. */
  public double error(Map<String, Object> figures) {
    String beside =
        path.startsWith("payback.") ? "payback.error" : path.replaceFirst("[^.]*$", "error.$0");
    return new Condition(flag, text, beside, comparison, limit)
        .find(figures, "", new ArrayList<>())
        .orElse(0);
  }

  /** Returns the percentile that this tests, from 0 to 100, if it tests one. */
  public OptionalDouble percentile() {
    Matcher key = PERCENTILE.matcher(path);
    return key.matches()
        ? OptionalDouble.of(Double.parseDouble(key.group(1).replace('_', '.')))
        : OptionalDouble.empty();
  }

  private String advice(List<String> known) {
    if (percentile().isPresent() && known.contains(path.replaceFirst("[^.]*$", "p50"))) {
      return "; ask for that percentile with --percentiles";
    }
    String hint = Spelling.hint(path, known);
    return hint.isEmpty() ? "; --format json shows the paths, such as outputs.tco.p90" : hint;
  }

  /** Keys may hold dots themselves, so this compares whole paths. */
  private OptionalDouble find(@Nullable Object tree, String at, List<String> passed) {
    List<Map.Entry<?, ?>> children = new ArrayList<>();
    if (tree instanceof Map<?, ?> map) {
      children.addAll(map.entrySet());
    } else if (tree instanceof List<?> list) {
      list.forEach(item -> children.add(new SimpleEntry<>(children.size(), item)));
    } else if (tree instanceof Number number) {
      passed.add(at);
      return at.equals(path) ? OptionalDouble.of(number.doubleValue()) : OptionalDouble.empty();
    }
    for (Map.Entry<?, ?> child : children) {
      OptionalDouble found =
          find(child.getValue(), at + (at.isEmpty() ? "" : ".") + child.getKey(), passed);
      if (found.isPresent()) {
        return found;
      }
    }
    return OptionalDouble.empty();
  }
}
