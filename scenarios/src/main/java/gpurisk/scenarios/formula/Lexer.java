package gpurisk.scenarios.formula;

import gpurisk.scenarios.problem.Spelling;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a formula into numbers, names, quoted text and signs. */
final class Lexer {
  /**
   * A piece of a formula.
   *
   * @param text what was typed; empty at the end
   * @param value the number, name or quoted text; null for a sign
   */
  record Token(String text, int offset, @Nullable Formula value) {
    int end() {
      return offset + text.length();
    }

    String inWords() {
      return text.isEmpty() ? "the end of the formula" : Spelling.quoted(text);
    }
  }

  private static final String TYPOGRAPHIC = "−–—‑－×÷％，（）［］＊＋￥＄“”„‘’";
  private static final String PLAIN = "-----*/%,()[]*+¥$\"\"\"''";
  private static final List<String> PAIRS = List.of("<=", ">=", "==", "!=");
  private static final Pattern NUMBER =
      Pattern.compile(
          "([$€£¥]?)(\\d[\\d_]*+\\.?+[\\d_]*+|\\.\\d[\\d_]*+)(?:[eE]([-+]?\\d{1,6}))?( ?%)?");

  private final String text;
  private final Matcher number;
  private int at;

  Lexer(String text) {
    this.text = text;
    this.number = NUMBER.matcher(text);
  }

  /** Replaces typographic signs outside quotes by plain ones, and keeps every offset. */
  static String plain(String typed) {
    char[] chars = typed.toCharArray();
    char quote = 0;
    for (int i = 0; i < chars.length; i++) {
      int known = chars[i] < 128 ? -1 : TYPOGRAPHIC.indexOf(chars[i]);
      char c = known >= 0 ? PLAIN.charAt(known) : Character.isSpaceChar(chars[i]) ? ' ' : chars[i];
      if (quote == 0 || c == quote) {
        chars[i] = c;
        quote = quote == 0 && (c == '"' || c == '\'') ? c : 0;
      }
    }
    return new String(chars);
  }

  static boolean isNamePart(int c) {
    int type = Character.getType(c);
    return c == '_'
        || Character.isLetterOrDigit(c)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  Token next() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    int start = at;
    Formula value = at == text.length() ? null : read(text.codePointAt(at));
    return new Token(text.substring(start, at), start, value);
  }

  private @Nullable Formula read(int c) {
    int start = at;
    if (number.region(at, text.length()).lookingAt()) {
      return readNumber();
    }
    if (isNamePart(c)) {
      at = endOfName(at);
      String word = text.substring(start, at);
      return Parser.KEYWORDS.contains(word) ? null : new Formula.Name(word, start);
    }
    if (c == '"' || c == '\'') {
      at = text.indexOf(c, start + 1) + 1;
      if (at == 0) {
        throw new FormulaError(start, "this quote is never closed");
      }
      return new Formula.Text(text.substring(start + 1, at - 1), start);
    }
    boolean pair = PAIRS.stream().anyMatch(sign -> text.startsWith(sign, start));
    at += pair ? 2 : Character.charCount(c);
    return null;
  }

  private Formula readNumber() {
    int start = at;
    at = endOfName(number.end());
    String letters = text.substring(number.end(), at);
    String suffix = number.group(4) == null ? letters : "%" + letters;
    if (Numbers.SUFFIXES.containsKey(suffix)) {
      int exponent = number.group(3) == null ? 0 : Integer.parseInt(number.group(3));
      return Numbers.literal(
          number.group(2).replace("_", ""), exponent, number.group(1), suffix, start);
    }
    if (endOfName(start) == at && !number.group(2).contains(".")) {
      return new Formula.Name(text.substring(start, at), start);
    }
    throw new FormulaError(start, Numbers.unitAdvice(text.substring(start, at)));
  }

  private int endOfName(int from) {
    int end = from;
    while (end < text.length()) {
      int c = text.codePointAt(end);
      boolean dot =
          c == '.'
              && end > from
              && end + 1 < text.length()
              && isNamePart(text.codePointAt(end + 1));
      if (!dot && !isNamePart(c)) {
        break;
      }
      end += Character.charCount(c);
    }
    return end;
  }
}
