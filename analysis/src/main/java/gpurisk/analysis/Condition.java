package gpurisk.analysis;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import java.util.Collection;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A test of one number in a result, such as {@code payback.probability >= 80%}. "Never" is above
 * every number, and a number that is missing fails every test.
 *
 * @param parameter where it was given, for messages
 */
public record Condition(
    Parameter parameter, String text, String path, String comparison, double limit) {
  private static final Pattern FORM = Pattern.compile("([^<>=!]+)(<=|>=|==|!=|<|>)([^<>=!]+)");
  private static final Pattern PERCENTILE = Pattern.compile(".*\\.p(\\d{1,2}(?:_\\d+)?)");

  public static Condition parse(Parameter parameter, String text) {
    Matcher parts = FORM.matcher(text);
    OptionalDouble limit =
        parts.matches() ? NumberGrammar.parse(parts.group(3)) : OptionalDouble.empty();
    if (limit.isEmpty()) {
      throw parameter.refuse(
          Code.INVALID_ARGUMENT,
          "found "
              + Spelling.quoted(text)
              + ", but a condition is a path in the JSON result, a comparison and a"
              + " number, in quotes: 'payback.probability >= 80%'");
    }
    String path = parts.group(1).strip().replaceAll("\\[(\\d+)]", ".$1");
    if (path.endsWith("probability") && path.contains("payback.") && limit.getAsDouble() > 1) {
      throw parameter.refuse(
          Code.INVALID_ARGUMENT,
          "a probability runs from 0 to 1; did you mean "
              + NumberText.show(limit.getAsDouble())
              + "%?");
    }
    return new Condition(parameter, text.strip(), path, parts.group(2), limit.getAsDouble());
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

  /** Refuses the path, in a result that has numbers only at these others. */
  public BadInput notAmong(Collection<String> known) {
    String hint =
        percentile().isPresent() && known.contains(path.replaceFirst("[^.]*$", "p50"))
            ? "; ask for that percentile with " + Parameter.PERCENTILES
            : Spelling.hint(path, known);
    return parameter.refuse(
        Code.UNKNOWN_NAME,
        "the result has no number at "
            + Spelling.quoted(path)
            + (hint.isEmpty()
                ? "; " + Parameter.FORMAT + " json shows the paths, such as outputs.tco.p90"
                : hint));
  }

  /** Returns the percentile that this tests, from 0 to 100, if it tests one. */
  public OptionalDouble percentile() {
    Matcher key = PERCENTILE.matcher(path);
    return key.matches()
        ? OptionalDouble.of(Double.parseDouble(key.group(1).replace('_', '.')))
        : OptionalDouble.empty();
  }
}
