package gpurisk.analysis.sweep;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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
  private static final MathContext DIGITS = new MathContext(12);

  /** Reads {@code PATH=a,b,c} or {@code PATH=LOW..HIGH:COUNT}. */
  public static SweepAxis parse(String text) {
    int equals = text.indexOf('=');
    String path = text.substring(0, Math.max(equals, 0)).strip();
    if (path.isEmpty()) {
      throw refusal(text, "it must be PATH=a,b,c or PATH=LOW..HIGH:COUNT");
    }
    String values = text.substring(equals + 1).strip();
    Matcher range = RANGE.matcher(values);
    SweepAxis axis =
        new SweepAxis(
            path.replaceFirst("^variables\\.", ""),
            range.matches() ? spaced(text, range) : listed(text, values));
    Set<Object> seen = new HashSet<>();
    for (int i = 0; i < axis.size(); i++) {
      if (!seen.add(axis.value(i))) {
        throw refusal(text, "it gives " + Spelling.quoted(axis.formulas.get(i)) + " twice");
      }
    }
    return axis;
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

  /** Works in decimals, so that 0.1..0.5:5 passes through the 0.3 that a user would type. */
  private static List<String> spaced(String text, Matcher range) {
    OptionalDouble low = NumberGrammar.parse(range.group(1));
    OptionalDouble high = NumberGrammar.parse(range.group(2));
    if (low.isEmpty() || high.isEmpty() || range.group(3) == null) {
      throw refusal(text, "a range is two numbers and a count, as in 40%..80%:5");
    }
    double count = NumberGrammar.parse(range.group(3)).orElse(0);
    if (count < 2 || count > SweepGrid.MOST_POINTS || count != Math.rint(count)) {
      throw refusal(text, "the count must be a whole number from 2 to the limit of 100,000");
    }
    boolean percent = range.group().contains("%");
    if (percent && (isBare(range.group(1), low) || isBare(range.group(2), high))) {
      throw refusal(text, "only one end is a percentage; write % after both");
    }
    String symbol = range.group().replaceAll("[^$€£¥]", "");
    if (symbol.chars().distinct().count() > 1) {
      throw refusal(text, "its ends are in different currencies");
    }
    BigDecimal first = BigDecimal.valueOf(low.getAsDouble());
    BigDecimal span = BigDecimal.valueOf(high.getAsDouble()).subtract(first);
    BigDecimal steps = BigDecimal.valueOf((long) count - 1);
    List<String> formulas = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      BigDecimal value =
          first.multiply(steps).add(span.multiply(BigDecimal.valueOf(i))).divide(steps, DIGITS);
      formulas.add(
          (value.signum() < 0 ? "-" : "")
              + symbol.substring(0, Math.min(symbol.length(), 1))
              + value.abs().movePointRight(percent ? 2 : 0).stripTrailingZeros().toPlainString()
              + (percent ? "%" : ""));
    }
    return List.copyOf(formulas);
  }

  private static boolean isBare(String end, OptionalDouble value) {
    return !end.contains("%") && Math.abs(value.orElseThrow()) > 1;
  }

  private static BadInput refusal(String text, String cause) {
    return Parameter.VARY.refuse(
        Code.INVALID_ARGUMENT, "found " + Spelling.quoted(text) + ", but " + cause);
  }
}
