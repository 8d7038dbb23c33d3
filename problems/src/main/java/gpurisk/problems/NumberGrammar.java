package gpurisk.problems;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people type them, in a formula or as an argument: 68%, $1.2M, 1 200,5. */
public final class NumberGrammar {
  /** A number among other text. The groups are its currency sign, digits, exponent and % sign. */
  public static final Pattern IN_FORMULA =
      Pattern.compile(
          "([$€£¥]?)(\\d[\\d_]*+\\.?+[\\d_]*+|\\.\\d[\\d_]*+)(?:[eE]([-+]?\\d{1,6}))?( ?%)?");

  /** How many places each suffix moves the decimal point. */
  private static final Map<String, Integer> SUFFIXES =
      Map.of("", 0, "%", -2, "k", 3, "K", 3, "M", 6, "B", 9, "T", 12, "万", 4, "亿", 8);

  private static final String TYPOGRAPHIC_SIGNS = "−–—‑－×÷％，（）［］＊＋￥＄“”„‘’";
  private static final String PLAIN_SIGNS = "-----*/%,()[]*+¥$\"\"\"''";
  private static final int LONGEST = 100;
  private static final Pattern ALONE =
      Pattern.compile("([-+]?) ?([$€£¥]?) ?(-?)(\\d[\\d., ']*?) ?([%kKMBT万亿]?) ?([$€£¥]?)");

  private static final Pattern PLAIN = Pattern.compile("\\d+([.,]\\d*)?");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}([., '])\\d{3}(?:\\1\\d{3})*(?:(?!\\1)[.,](\\d+))?");

  private NumberGrammar() {}

  /** Returns the value of text that holds only a number, perhaps signed or in brackets. */
  public static OptionalDouble parse(String typed) {
    String text = plain(typed).strip();
    try {
      Optional<TypedNumber> whole = alone(text);
      if (whole.isPresent()) {
        return OptionalDouble.of(whole.get().value());
      }
      String bare = text.replaceFirst("^[-+(\\s]*+", "");
      String before = text.substring(0, text.length() - bare.length());
      Matcher number = IN_FORMULA.matcher(bare);
      if (!number.lookingAt()) {
        return OptionalDouble.empty();
      }
      String[] after = bare.substring(number.end()).split("\\s*\\)", -1);
      double sign = before.chars().filter(c -> c == '-').count() % 2 == 0 ? 1 : -1;
      boolean closed =
          after.length - 1 == before.chars().filter(c -> c == '(').count()
              && Arrays.stream(after).skip(1).allMatch(String::isEmpty);
      return matched(number, after[0]).filter(_ -> closed).stream()
          .mapToDouble(found -> sign * found.value())
          .findFirst();
    } catch (NumberFormatException ambiguousOrTooLarge) {
      return OptionalDouble.empty();
    }
  }

  /** Replaces typographic signs outside quotes by plain ones, and keeps every offset. */
  public static String plain(String typed) {
    char[] chars = typed.toCharArray();
    char quote = 0;
    for (int i = 0; i < chars.length; i++) {
      int known = chars[i] < 128 ? -1 : TYPOGRAPHIC_SIGNS.indexOf(chars[i]);
      char c =
          known >= 0 ? PLAIN_SIGNS.charAt(known) : Character.isSpaceChar(chars[i]) ? ' ' : chars[i];
      if (quote == 0 || c == quote) {
        chars[i] = c;
        quote = quote == 0 && (c == '"' || c == '\'') ? c : 0;
      }
    }
    return new String(chars);
  }

  /**
   * Reads text that is one number, where commas and spaces can only be part of it.
   *
   * @throws NumberFormatException with a message for the user, if it is ambiguous or too large
   */
  public static Optional<TypedNumber> alone(String text) {
    Matcher parts = ALONE.matcher(text);
    if (text.length() > LONGEST || !parts.matches()) {
      return Optional.empty();
    }
    String symbol = parts.group(2) + parts.group(6);
    String sign = parts.group(1) + parts.group(3);
    if (symbol.length() > 1 || sign.length() > 1) {
      return Optional.empty();
    }
    return Optional.of(
        of(sign + withPoint(parts.group(4).strip(), text), 0, symbol, parts.group(5)));
  }

  /**
   * Reads a match of {@link #IN_FORMULA}, unless the letters that follow it are no suffix.
   *
   * @throws NumberFormatException with a message for the user, if it is too large
   */
  public static Optional<TypedNumber> matched(Matcher number, String letters) {
    String suffix = number.group(4) == null ? letters : "%" + letters;
    int exponent = number.group(3) == null ? 0 : Integer.parseInt(number.group(3));
    return SUFFIXES.containsKey(suffix)
        ? Optional.of(of(number.group(2).replace("_", ""), exponent, number.group(1), suffix))
        : Optional.empty();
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
    throw new NumberFormatException(
        "can't tell which marks in "
            + Spelling.quoted(text)
            + " group thousands; write it like 1200000.5");
  }

  /** A suffix moves the decimal point before rounding, so 68% is exactly 0.68. */
  private static TypedNumber of(String digits, int exponent, String symbol, String suffix) {
    double value = Double.parseDouble(digits + "e" + (exponent + SUFFIXES.getOrDefault(suffix, 0)));
    if (Double.isInfinite(value)) {
      throw new NumberFormatException("this number is too large; the limit is 1.7e308");
    }
    return new TypedNumber(value, symbol, suffix);
  }
}
