package gpurisk.records.table;

import gpurisk.records.table.RecordFile.Decimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as someone wrote it in a cell, before it is known which decimal mark they use.
 *
 * @param withPoint the value if the mark is a point, or NaN when it can't be
 * @param withComma the value if the mark is a comma, or NaN when it can't be
 * @param currency the sign or code beside it, or empty
 * @param unit what else follows it, such as {@code %} or {@code W}, or empty
 */
public record Amount(double withPoint, double withComma, String currency, String unit) {
  private static final String CURRENCY =
      "(?:US|[AC])?\\p{Sc}|USD|EUR|GBP|JPY|CNY|RMB|CHF|CAD|AUD|INR|KRW|SEK|NOK|DKK|PLN|SGD|[元円]";
  private static final Pattern FORM =
      Pattern.compile(
          "(?<open>\\()?(?<sign>[+-])? ?(?<before>"
              + CURRENCY
              + ")? ?(?<inner>[+(-])?(?<digits>\\d(?:[\\d.,'_ ]*\\d)?|[.,]\\d+)(?:[.,]-|\\.)?"
              + "(?:[eE](?<exponent>[+-]?\\d{1,3}))?"
              + "(?:(?<times>[kKMB万亿]|bn| (?:million|billion|Mio\\.?))(?![A-Za-z]))?"
              + " ?(?<after>"
              + CURRENCY
              + ")? ?(?<unit>(?:per |/ ?)?[\\p{L}%°¢][\\p{L}%°/.-]{0,20}?(?: (?:/|per) \\p{L}+)?)?"
              + "(?<trailing>-)?(?<close>\\))?");
  private static final Pattern POINT =
      Pattern.compile("(\\d*|[1-9]\\d{0,2}([,'_ ]\\d{3})+|[1-9]\\d?(,\\d\\d)+,\\d{3})(\\.\\d+)?");
  private static final Pattern COMMA =
      Pattern.compile("(\\d*|[1-9]\\d{0,2}([.'_ ]\\d{3})+)(,\\d+)?");
  private static final Pattern RANGE =
      Pattern.compile("(.*?\\d.*?) ?(?:-|~|\\.\\.| to | bis ) ?(.+)");
  private static final Pattern MONEY = Pattern.compile(CURRENCY);

  /** Beside a currency, "m" is no metre and "K" no kelvin. */
  private static final Pattern MULTIPLE =
      Pattern.compile(
          "(?<=\\d) ?(?i:(?<k>k|thousand)|(?<m>m[mn]?|mio\\.?|million)|bn?|billion)(?!\\p{L})");

  private static final int LONGEST = 64;

  /** Returns the number in a cell, or null when it holds anything else. */
  public static @Nullable Amount parse(String cell) {
    if (cell.isEmpty() || cell.length() > LONGEST) {
      return null;
    }
    Amount simple = simple(cell);
    if (simple != null) {
      return simple;
    }
    Matcher form = FORM.matcher(plain(cell));
    if (!form.matches()) {
      return null;
    }
    boolean bracket = form.group("open") != null || "(".equals(form.group("inner"));
    if (bracket == (form.group("close") == null)) {
      return null;
    }
    String currency = part(form, "before") + part(form, "after");
    // On a bill CR marks a credit, but beside rupees it is a crore.
    boolean credit = part(form, "unit").equals("CR") && !currency.matches("₹|INR");
    boolean negative =
        bracket
            || credit
            || (part(form, "sign") + part(form, "inner") + part(form, "trailing")).contains("-");
    String exponent = part(form, "exponent");
    int power = (exponent.isEmpty() ? 0 : Integer.parseInt(exponent)) + power(part(form, "times"));
    String digits = form.group("digits");
    String sign = negative ? "-" : "";
    double point = POINT.matcher(digits).matches() ? value(sign, digits, '.', power) : Double.NaN;
    double comma = COMMA.matcher(digits).matches() ? value(sign, digits, ',', power) : Double.NaN;
    if (!Double.isFinite(point) && !Double.isFinite(comma)) {
      return null;
    }
    return new Amount(point, comma, currency, credit ? "" : part(form, "unit"));
  }

  /** Returns the two ends of a range such as {@code $1,000-$1,400}, or nothing. */
  static List<Amount> range(String cell) {
    Matcher range = RANGE.matcher(cell.length() > LONGEST ? "" : plain(cell));
    if (!range.matches()) {
      return List.of();
    }
    Amount low = parse(range.group(1).trim());
    Amount high = parse(range.group(2).trim());
    if (low == null || high == null) {
      return List.of();
    }
    // In 30-35k the suffix belongs to both ends, and in 900-1.2k it does not.
    String times = times(range.group(2));
    if (!times.isEmpty() && times(range.group(1)).isEmpty()) {
      Amount scaled = parse(range.group(1).trim() + times);
      if (scaled != null && scaled.least() <= high.least()) {
        return List.of(scaled, high);
      }
    }
    return List.of(low, high);
  }

  /** Spells money's multiples as k, M and B. */
  private static String plain(String cell) {
    String text = Cells.plain(cell);
    Matcher multiple = MULTIPLE.matcher(text);
    return multiple.find() && MONEY.matcher(text).find()
        ? multiple.replaceAll(m -> m.group("k") != null ? "k" : m.group("m") != null ? "M" : "B")
        : text;
  }

  /** Tells whether a cell has what may be a multiple that {@link #parse} takes for a unit. */
  public static boolean hasLooseMultiple(String cell) {
    Amount single = parse(cell);
    return (single != null ? List.of(single) : range(cell))
        .stream()
            .anyMatch(
                end ->
                    MULTIPLE.matcher("1" + end.unit).find()
                        || end.unit.matches("(?i)cr|crores?|lakhs?"));
  }

  /** Returns the first currency sign or code in some text, or empty. */
  public static String currencyIn(String text) {
    Matcher currency = Pattern.compile("(?<![A-Z])(?:" + CURRENCY + ")(?![A-Z]{2})").matcher(text);
    return currency.find() ? currency.group() : "";
  }

  /** Tells whether the two marks give different values, as with 1,200. */
  boolean isAmbiguous() {
    return !Double.isNaN(withPoint) && !Double.isNaN(withComma) && withPoint != withComma;
  }

  /** Returns the only mark with which the cell makes sense, or null when both do. */
  @Nullable Decimal shows() {
    if (Double.isNaN(withComma)) {
      return Decimal.POINT;
    }
    return Double.isNaN(withPoint) ? Decimal.COMMA : null;
  }

  double with(Decimal mark) {
    return mark == Decimal.POINT ? withPoint : withComma;
  }

  private double least() {
    return isAmbiguous()
        ? Math.min(withPoint, withComma)
        : shows() == Decimal.COMMA ? withComma : withPoint;
  }

  /** Most cells of a long log are plain, and this spares them the pattern. */
  private static @Nullable Amount simple(String cell) {
    int start = cell.charAt(0) == '-' ? 1 : 0;
    int point = -1;
    for (int i = start; i < cell.length(); i++) {
      char c = cell.charAt(i);
      if (c == '.' && point < 0 && i > start && i + 1 < cell.length()) {
        point = i;
      } else if (c < '0' || c > '9') {
        return null;
      }
    }
    if (start == cell.length() || (point >= 0 && cell.length() - point == 4)) {
      return null;
    }
    double value = Double.parseDouble(cell);
    return new Amount(value, point < 0 ? value : Double.NaN, "", "");
  }

  private static double value(String sign, String digits, char mark, int power) {
    StringBuilder number = new StringBuilder(sign);
    for (int i = 0; i < digits.length(); i++) {
      char c = digits.charAt(i);
      if (c == mark || Character.isDigit(c)) {
        number.append(c == mark ? '.' : c);
      }
    }
    return Double.parseDouble(number.append('e').append(power).toString());
  }

  private static int power(String times) {
    return switch (times.trim()) {
      case "" -> 0;
      case "k", "K" -> 3;
      case "万" -> 4;
      case "亿" -> 8;
      case "B", "bn", "billion" -> 9;
      default -> 6;
    };
  }

  private static String times(String number) {
    Matcher form = FORM.matcher(number.trim());
    return form.matches() ? part(form, "times") : "";
  }

  private static String part(Matcher form, String name) {
    String part = form.group(name);
    return part == null ? "" : part;
  }
}
