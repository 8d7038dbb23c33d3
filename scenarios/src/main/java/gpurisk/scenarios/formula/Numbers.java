package gpurisk.scenarios.formula;

import gpurisk.scenarios.problem.Spelling;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type them. */
public final class Numbers {
  /** How many places each suffix moves the decimal point. */
  static final Map<String, Integer> SUFFIXES =
      Map.of("", 0, "%", -2, "k", 3, "K", 3, "M", 6, "B", 9, "T", 12, "万", 4, "亿", 8);

  private static final int LONGEST = 100;

  private static final Pattern ALONE =
      Pattern.compile("([-+]?) ?([$€£¥]?) ?(-?)(\\d[\\d., ']*?) ?([%kKMBT万亿]?) ?([$€£¥]?)");

  private static final Pattern PLAIN = Pattern.compile("\\d+([.,]\\d*)?");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}([., '])\\d{3}(?:\\1\\d{3})*(?:(?!\\1)[.,](\\d+))?");

  private Numbers() {}

  /** Returns the value of text that holds only a number, such as a flag's. */
  public static OptionalDouble parse(String text) {
    try {
      return constant(Parser.parse(text));
    } catch (FormulaError e) {
      return OptionalDouble.empty();
    }
  }

  /** Returns a number for a message, to six digits. */
  public static String show(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "not a number" : value > 0 ? "infinity" : "minus infinity";
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    BigDecimal rounded = exact.round(new MathContext(6)).stripTrailingZeros();
    // Rounding must not turn a value that is just outside a range into its bound.
    BigDecimal shown =
        rounded.precision() == 1 && exact.precision() < 12 ? exact.stripTrailingZeros() : rounded;
    return Math.abs(shown.scale()) > 12 ? shown.toString() : shown.toPlainString();
  }

  /** Returns a count for a message, with commas between the thousands. */
  public static String grouped(long count) {
    return count < 1000
        ? Long.toString(count)
        : grouped(count / 1000) + "," + Long.toString(1000 + count % 1000).substring(1);
  }

  private static OptionalDouble constant(Formula formula) {
    if (formula instanceof Formula.Prefix prefix && prefix.operator().equals("-")) {
      return constant(prefix.operand()).stream().map(x -> -x).findFirst();
    }
    return formula instanceof Formula.Literal literal
        ? OptionalDouble.of(literal.value())
        : OptionalDouble.empty();
  }

  /** Reads a whole formula that is one number, where commas and spaces can only be part of it. */
  static Optional<Formula> alone(String text) {
    Matcher parts = ALONE.matcher(text);
    if (text.length() > LONGEST || !parts.matches()) {
      return Optional.empty();
    }
    String symbol = parts.group(2) + parts.group(6);
    String sign = parts.group(1) + parts.group(3);
    if (symbol.length() > 1 || sign.length() > 1) {
      return Optional.empty();
    }
    Formula number = literal(withPoint(parts.group(4).strip(), text), 0, symbol, parts.group(5), 0);
    return Optional.of(sign.equals("-") ? new Formula.Prefix("-", number, 0) : number);
  }

  private static String withPoint(String digits, String text) {
    Matcher grouped = GROUPED.matcher(digits);
    boolean plain = PLAIN.matcher(digits).matches();
    if (grouped.matches() && !(plain && digits.contains("."))) {
      String fraction = grouped.group(2);
      String whole = fraction == null ? digits : digits.substring(0, grouped.start(2));
      return whole.replaceAll("\\D", "") + "." + (fraction == null ? "" : fraction);
    }
    if (plain && (digits.startsWith("0,") || !digits.matches(".*,(\\d{3})?"))) {
      return digits.replace(',', '.');
    }
    throw new FormulaError(
        0,
        "can't tell which marks in "
            + Spelling.quoted(text)
            + " group thousands; write it like 1200000.5");
  }

  /** Makes a number. A suffix moves the decimal point before rounding, so 68% is exactly 0.68. */
  static Formula literal(String digits, int exponent, String symbol, String suffix, int offset) {
    double value = Double.parseDouble(digits + "e" + (exponent + SUFFIXES.getOrDefault(suffix, 0)));
    if (Double.isInfinite(value)) {
      throw new FormulaError(offset, "this number is too large; the limit is 1.7e308");
    }
    return new Formula.Literal(value, symbol, suffix, offset);
  }

  /** Explains letters that follow a number. */
  public static String unitAdvice(String found) {
    return found.matches(".*\\d ?m")
        ? Spelling.quoted(found)
            + " is ambiguous: write M for millions; minutes and months need no unit"
        : "found "
            + Spelling.quoted(found)
            + ", but a value is a plain number: its unit is in the key's name."
            + " A number may end in %, k, M, B or T, and multiplying needs *";
  }
}
