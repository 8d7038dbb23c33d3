package gpurisk.scenarios.compile;

import gpurisk.problems.Code;
import gpurisk.problems.NumberText;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.Formula.Argument;
import gpurisk.scenarios.formula.Formula.Call;
import gpurisk.scenarios.formula.FormulaError;
import gpurisk.scenarios.formula.Parser;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A call's arguments, matched to its parameters. */
final class CallArguments {
  private final Call call;
  private final Map<String, Formula> values = new HashMap<>();

  /**
   * Matches the arguments.
   *
   * @param parameters their names in order, each optional one ending in ?
   */
  CallArguments(Call call, String... parameters) {
    this.call = call;
    List<String> names = Arrays.stream(parameters).map(name -> name.replace("?", "")).toList();
    String usage = call.name() + "(" + String.join(", ", names) + ")";
    checkCommas(call, Arrays.stream(parameters).filter(name -> !name.endsWith("?")).count());
    boolean named = false;
    for (Argument argument : call.arguments()) {
      int offset = argument.value().offset();
      if (argument.name().isEmpty() && (named || values.size() == names.size())) {
        throw new FormulaError(
            Code.INVALID_CALL,
            offset,
            (named
                    ? "an argument after a named one needs a name too: "
                    : "too many arguments: write ")
                + usage);
      }
      named = !argument.name().isEmpty();
      String name = named ? argument.name() : names.get(values.size());
      if (!names.contains(name)) {
        throw new FormulaError(
            Code.INVALID_CALL,
            offset,
            usage + " has no argument " + name + Spelling.hint(name, names));
      }
      if (values.put(name, argument.value()) != null) {
        throw new FormulaError(Code.INVALID_CALL, offset, name + " is given twice in " + usage);
      }
    }
    for (String parameter : parameters) {
      if (!parameter.endsWith("?") && !has(parameter)) {
        throw new FormulaError(
            Code.INVALID_CALL, call.offset(), usage + " is missing its " + parameter);
      }
    }
  }

  /** Refuses a comma that may be inside a number, unless the call needs it to separate two. */
  static void checkCommas(Call call, long leastArguments) {
    List<Argument> all = call.arguments();
    boolean namedEarly = !all.isEmpty() && !all.getFirst().name().isEmpty();
    if (!call.doubt().isEmpty() && (all.size() != leastArguments || namedEarly)) {
      throw Parser.ambiguousComma(call.offset(), call.doubt());
    }
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  Formula get(String name) {
    return Objects.requireNonNull(values.get(name));
  }

  Formula get(String name, double otherwise) {
    return values.getOrDefault(name, new Formula.Literal(otherwise, "", "", call.offset()));
  }

  List<Formula> list(String name) {
    if (get(name) instanceof Formula.Items list && !list.items().isEmpty()) {
      return list.items();
    }
    throw new FormulaError(
        Code.INVALID_CALL,
        get(name).offset(),
        call.name() + "'s " + name + " must be a list in square brackets, such as [1, 2, 3]");
  }

  /** Returns quoted text, or a whole number as its digits. */
  String label(String name) {
    return get(name) instanceof Formula.Literal number
        ? NumberText.show(number.value())
        : text(name);
  }

  String text(String name) {
    if (get(name) instanceof Formula.Text text) {
      return text.text();
    }
    throw new FormulaError(
        Code.INVALID_CALL, get(name).offset(), call.name() + "'s " + name + " must be in quotes");
  }
}
