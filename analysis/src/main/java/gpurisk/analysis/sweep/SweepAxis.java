package gpurisk.analysis.sweep;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A field or variable, and the values that a sweep gives it.
 *
 * @param formulas as an override would have them
 */
public record SweepAxis(String path, List<String> formulas) {

  private static final Pattern RANGE = Pattern.compile("([^(\"]*?)\\.\\.([^:]*)(?::(.*))?");

  /** Reads {@code PATH=a,b,c}, {@code PATH=LOW..HIGH:COUNT} or {@code PATH=LOW..HIGH:step=S}. */
  public static SweepAxis parse(String text) {
    SweepAxis axis = parseAny(text);
    if (axis.range().filter(SpacedValues::isContinuous).isPresent()) {
      throw refusal(
          text, "a range is two numbers and a count or a step, as in 40%..80%:5 or 64..512:step=8");
    }
    return axis;
  }

  /** Also reads {@code PATH=LOW..HIGH}, for any number between. */
  public static SweepAxis parseAny(String text) {
    int equals = text.indexOf('=');
    String path = text.substring(0, Math.max(equals, 0)).strip();
    if (path.isEmpty()) {
      throw refusal(text, "it must be PATH=a,b,c, PATH=LOW..HIGH:COUNT or PATH=LOW..HIGH:step=S");
    }
    String values = text.substring(equals + 1).strip();
    Matcher range = RANGE.matcher(values);
    SweepAxis axis =
        new SweepAxis(
            path.replaceFirst("^variables\\.", ""),
            range.matches()
                ? SpacedValues.parse(text, range.group(1), range.group(2), range.group(3))
                : listed(text, values));
    Set<Object> seen = new HashSet<>();
    for (int i = 0; i < (range.matches() ? Math.min(axis.size(), 2) : axis.size()); i++) {
      if (!seen.add(axis.value(i))) {
        throw refusal(text, "it gives " + Spelling.quoted(axis.formulas.get(i)) + " twice");
      }
    }
    return axis;
  }

  /** Returns its values, if they were given as a range. */
  public Optional<SpacedValues> range() {
    return formulas instanceof SpacedValues spaced ? Optional.of(spaced) : Optional.empty();
  }

  public int size() {
    return formulas.size();
  }

  /** Returns a value if it is a plain number. */
  public OptionalDouble number(int index) {
    return NumberGrammar.parse(formulas.get(index));
  }

  /** Returns a value as JSON has it: a number, or else its formula. */
  public Object value(int index) {
    OptionalDouble number = number(index);
    return number.isPresent() ? Double.valueOf(number.getAsDouble()) : formulas.get(index);
  }

  /** Splits at the commas that are outside brackets and quotes. */
  private static List<String> listed(String text, String values) {
    List<String> formulas = new ArrayList<>();
    int depth = 0;
    int start = 0;
    boolean quoted = false;
    for (int i = 0; i < values.length(); i++) {
      char c = values.charAt(i);
      if (c == '"') {
        quoted = !quoted;
      } else if (!quoted) {
        depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
        if (c == ',' && depth == 0) {
          formulas.add(values.substring(start, i).strip());
          start = i + 1;
        }
      }
    }
    formulas.add(values.substring(start).strip());
    if (formulas.contains("")) {
      throw refusal(text, "a value is missing");
    }
    if (formulas.stream().skip(1).anyMatch(formula -> formula.matches("0\\d\\d(\\.\\d*)?"))) {
      throw refusal(text, "commas part the values here; write thousands as 1000 or 1k");
    }
    return List.copyOf(formulas);
  }

  static BadInput refusal(String text, String cause) {
    return Parameter.VARY.refuse(
        Code.INVALID_ARGUMENT, "found " + Spelling.quoted(text) + ", but " + cause);
  }
}
