package gpurisk.scenarios.formula;

import gpurisk.problems.Code;
import gpurisk.problems.Limits;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Spelling;
import gpurisk.problems.TypedNumber;
import gpurisk.scenarios.formula.Formula.Argument;
import gpurisk.scenarios.formula.Lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Parses a formula by recursive descent. */
public final class Parser {
  public static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "==", "!=");
  static final Set<String> KEYWORDS = Set.of("and", "or", "not");

  /** What would otherwise be read as two subtractions or divisions. */
  private static final Pattern DATE = Pattern.compile("20\\d\\d([-/])[01]\\d\\1[0-3]\\d");

  private static final String REMAINDER = "; % marks a percentage, and a remainder is mod(a, b)";

  private final String text;
  private final Lexer lexer;
  private Token previous = new Token("", 0, null);
  private Token token;
  private int depth;

  private Parser(String text) {
    this.text = text;
    lexer = new Lexer(text);
    token = lexer.next();
  }

  /**
   * Returns the formula that the text holds.
   *
   * @throws FormulaError at the first mistake
   */
  public static Formula parse(String typed) {
    String text = NumberGrammar.plain(typed);
    if (DATE.matcher(text.strip()).matches()) {
      throw new FormulaError(
          Code.INVALID_FORMULA,
          0,
          "found the date "
              + Spelling.quoted(text)
              + ", but it must be a number; months count from the decision");
    }
    Optional<TypedNumber> number;
    try {
      number = NumberGrammar.alone(text.strip());
    } catch (NumberFormatException e) {
      throw new FormulaError(Code.INVALID_FORMULA, 0, String.valueOf(e.getMessage()));
    }
    return number.isPresent() ? Formula.of(number.get(), 0) : new Parser(text).whole();
  }

  /** Tells whether a formula could name this. */
  public static boolean isName(String name) {
    try {
      return isWord(name) && parse(name) instanceof Formula.Name;
    } catch (FormulaError e) {
      return false;
    }
  }

  /** Tells whether this is made of letters, digits and underscores. */
  public static boolean isWord(String name) {
    return !name.isEmpty() && name.codePoints().allMatch(Lexer::isNamePart);
  }

  public static FormulaError ambiguousComma(int offset, String found) {
    return new FormulaError(
        Code.INVALID_FORMULA,
        offset,
        "the comma in "
            + Spelling.quoted(found)
            + " is ambiguous. If it is one number, write it like 150000,"
            + " 150k or 0.12; if it is two, put a space after the comma");
  }

  private Formula whole() {
    Formula formula = or();
    expect("");
    return formula;
  }

  private Formula or() {
    return chain(Set.of("or"), () -> chain(Set.of("and"), this::not));
  }

  private Formula not() {
    if (is("not")) {
      int offset = advance().offset();
      return new Formula.Prefix("not", nested(this::not), offset);
    }
    Formula comparison = chain(COMPARISONS, this::sum);
    if (comparison instanceof Formula.Chain chain
        && chain.operators().size() > 1
        && COMPARISONS.contains(chain.operators().getFirst())) {
      throw new FormulaError(
          Code.INVALID_FORMULA,
          chain.offset(),
          "comparisons can't be chained; write a < b and b < c");
    }
    return comparison;
  }

  private Formula sum() {
    return chain(Set.of("+", "-"), () -> chain(Set.of("*", "/"), this::signed));
  }

  private Formula signed() {
    if (is("-") || is("+")) {
      Token sign = advance();
      Formula operand = nested(this::signed);
      return sign.text().equals("+") ? operand : new Formula.Prefix("-", operand, sign.offset());
    }
    Formula base = atom();
    if (!is("^")) {
      return base;
    }
    advance();
    return new Formula.Chain(List.of(base, nested(this::signed)), List.of("^"), base.offset());
  }

  private Formula chain(Set<String> signs, Supplier<Formula> operand) {
    Formula first = operand.get();
    if (!signs.contains(token.text())) {
      return first;
    }
    List<Formula> operands = new ArrayList<>(List.of(first));
    List<String> operators = new ArrayList<>();
    while (signs.contains(token.text())) {
      // A long formula would otherwise keep millions of copies of each sign.
      operators.add(advance().text().intern());
      operands.add(operand.get());
    }
    return new Formula.Chain(operands, operators, first.offset());
  }

  private Formula atom() {
    Formula value = token.value();
    if (value != null) {
      advance();
      return value instanceof Formula.Name name && is("(")
          ? enclosed(name.path(), name.offset(), ")")
          : value;
    }
    if (is("[")) {
      Formula.Call list = enclosed("", token.offset(), "]");
      if (!list.doubt().isEmpty()) {
        throw ambiguousComma(list.offset(), list.doubt());
      }
      return new Formula.Items(list.parts(), list.offset());
    }
    if (!is("(")) {
      throw unexpected("a number, a name or (");
    }
    advance();
    Formula inner = nested(this::or);
    expect(")");
    return inner;
  }

  private Formula.Call enclosed(String name, int offset, String close) {
    advance();
    List<Argument> arguments = new ArrayList<>();
    List<String> tight = new ArrayList<>();
    while (!is(close)) {
      arguments.add(argument(!name.isEmpty()));
      if (!is(",")) {
        break;
      }
      tight.add(commaBetweenDigits());
    }
    expect(close);
    return new Formula.Call(name, arguments, doubt(tight), offset);
  }

  private Argument argument(boolean mayBeNamed) {
    Formula value = nested(this::or);
    if (mayBeNamed
        && is("=")
        && value instanceof Formula.Name name
        && previous.offset() == name.offset()) {
      advance();
      return new Argument(name.path(), nested(this::or));
    }
    return new Argument("", value);
  }

  /** Passes a comma. Returns it with its neighbours if it could be inside a number, or nothing. */
  private String commaBetweenDigits() {
    Token before = previous;
    Token comma = advance();
    boolean tight =
        before.end() == comma.offset()
            && comma.end() == token.offset()
            && before.text().matches("[$€£¥]?\\d+")
            && token.value() instanceof Formula.Literal
            && Character.isDigit(token.text().charAt(0));
    return tight ? text.substring(before.offset(), token.end()) : "";
  }

  /** Finds a comma that may group thousands, or a run of decimal commas such as 0,12, 0,15. */
  private static String doubt(List<String> commas) {
    boolean decimals = commas.size() >= 3 && commas.size() % 2 == 1;
    for (int i = 0; i < commas.size(); i++) {
      String comma = commas.get(i);
      if (comma.matches("\\D?(?!0,)\\d+,\\d{3}(\\D.*)?")) {
        return comma;
      }
      decimals &= comma.isEmpty() == (i % 2 == 1);
    }
    return decimals ? commas.getFirst() : "";
  }

  private Formula nested(Supplier<Formula> inner) {
    if (++depth > Limits.NESTING) {
      throw new FormulaError(
          Code.LIMIT_EXCEEDED,
          token.offset(),
          "nested past the limit of " + Limits.NESTING + " levels");
    }
    Formula formula = inner.get();
    depth--;
    return formula;
  }

  private void expect(String sign) {
    if (!is(sign)) {
      throw unexpected(sign.isEmpty() ? "an operator such as + or *" : sign);
    }
    advance();
  }

  private FormulaError unexpected(String wanted) {
    Token before = previous;
    Token found = token;
    if (before.value() instanceof Formula.Literal && found.value() instanceof Formula.Name) {
      return new FormulaError(
          Code.INVALID_FORMULA,
          before.offset(),
          NumberGrammar.unitAdvice(text.substring(before.offset(), found.end())));
    }
    String comma = is(",") ? commaBetweenDigits() : "";
    if (!comma.isEmpty()) {
      return new FormulaError(
          Code.INVALID_FORMULA,
          before.offset(),
          "in a formula, a number such as "
              + Spelling.quoted(comma)
              + " can't have a comma; write it like 150000, 150k or 0.12");
    }
    String advice =
        switch (found.text()) {
          case "=" ->
              found.offset() == 0 ? "; a formula needs no = in front" : "; to compare, write ==";
          case ";" -> "; separate arguments with commas";
          case "*" -> "; a power is written ^";
          case "&", "|", "!" -> "; write and, or, not";
          case "%" -> REMAINDER;
          default -> before.text().endsWith("%") && found.text().matches("\\d+") ? REMAINDER : "";
        };
    return new FormulaError(
        Code.INVALID_FORMULA,
        found.offset(),
        "found " + found.inWords() + " where " + wanted + " should be" + advice);
  }

  private boolean is(String sign) {
    return token.text().equals(sign);
  }

  private Token advance() {
    previous = token;
    token = lexer.next();
    return previous;
  }
}
