package gpurisk.scenarios.formula;

import gpurisk.problems.Code;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Spelling;
import gpurisk.problems.TypedNumber;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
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

  private static final List<String> PAIRS = List.of("<=", ">=", "==", "!=");

  private final String text;
  private final Matcher number;
  private int at;

  Lexer(String text) {
    this.text = text;
    this.number = NumberGrammar.IN_FORMULA.matcher(text);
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
        throw new FormulaError(Code.INVALID_FORMULA, start, "this quote is never closed");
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
    try {
      Optional<TypedNumber> found = NumberGrammar.matched(number, text.substring(number.end(), at));
      if (found.isPresent()) {
        return Formula.of(found.get(), start);
      }
    } catch (NumberFormatException e) {
      throw new FormulaError(Code.INVALID_FORMULA, start, String.valueOf(e.getMessage()));
    }
    if (endOfName(start) == at && !number.group(2).contains(".")) {
      return new Formula.Name(text.substring(start, at), start);
    }
    throw new FormulaError(
        Code.INVALID_FORMULA, start, NumberGrammar.unitAdvice(text.substring(start, at)));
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
