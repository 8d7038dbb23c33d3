package gpurisk.scenarios.formula;

import gpurisk.problems.TypedNumber;
import java.util.List;
import java.util.stream.Collectors;

/** A parsed formula. An offset counts characters from the formula's start. */
public sealed interface Formula {
  int offset();

  /**
   * A number.
   *
   * @param symbol its currency sign, or empty
   * @param suffix such as % or k, or empty
   */
  record Literal(double value, String symbol, String suffix, int offset) implements Formula {}

  record Name(String path, int offset) implements Formula {}

  record Text(String text, int offset) implements Formula {}

  record Items(List<Formula> items, int offset) implements Formula {}

  /**
   * A call of a function or a distribution.
   *
   * @param doubt text with a comma that may be inside a number, or empty
   */
  record Call(String name, List<Argument> arguments, String doubt, int offset) implements Formula {}

  /** An argument, whose name is empty when it goes by position. */
  record Argument(String name, Formula value) {}

  record Prefix(String operator, Formula operand, int offset) implements Formula {}

  /** Operands with an operator between each pair, applied from the left. */
  record Chain(List<Formula> operands, List<String> operators, int offset) implements Formula {}

  /** A formula whose mistake has been reported already. */
  record Broken(int offset) implements Formula {}

  /** Returns a number as the parser would. A literal has no sign, so a minus is an operator. */
  static Formula of(TypedNumber number, int offset) {
    Formula size = new Literal(Math.abs(number.value()), number.symbol(), number.suffix(), offset);
    return Double.compare(number.value(), 0) < 0 ? new Prefix("-", size, offset) : size;
  }

  /** Returns a spelling that does not depend on layout or on how numbers were typed. */
  default String canonical() {
    return switch (this) {
      case Literal literal -> Double.toString(literal.value);
      case Name name -> name.path;
      case Text text -> '"' + text.text + '"';
      case Items items ->
          items.items.stream().map(Formula::canonical).collect(Collectors.joining(",", "[", "]"));
      case Call call ->
          call.arguments.stream()
              .map(argument -> argument.name + "=" + argument.value.canonical())
              .collect(Collectors.joining(",", call.name + "(", ")"));
      case Prefix prefix -> prefix.operator + "(" + prefix.operand.canonical() + ")";
      case Chain chain -> chain.operators + new Items(chain.operands, 0).canonical();
      case Broken _ -> "?";
    };
  }

  /** Returns the formulas directly inside this one. */
  default List<Formula> parts() {
    return switch (this) {
      case Items items -> items.items;
      case Call call -> call.arguments.stream().map(Argument::value).toList();
      case Prefix prefix -> List.of(prefix.operand);
      case Chain chain -> chain.operands;
      default -> List.of();
    };
  }

  default boolean uses(String path) {
    return this instanceof Name name
        ? name.path.equals(path)
        : parts().stream().anyMatch(part -> part.uses(path));
  }
}
