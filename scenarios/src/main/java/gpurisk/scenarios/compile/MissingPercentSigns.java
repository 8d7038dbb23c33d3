package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Bounds;
import gpurisk.problems.NumberText;
import gpurisk.scenarios.formula.Formula;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Finds a share or a yearly rate that was typed as 70 where 70% was meant. */
final class MissingPercentSigns {

  private MissingPercentSigns() {}

  /**
   * Returns the message for the first slip in a formula, or in a variable that it stands for.
   *
   * @param bounds those of the formula's value
   * @param named gives the formula of a variable
   */
  static Optional<String> find(
      Formula formula, Bounds bounds, Function<String, Optional<Formula>> named) {
    List<Formula> waiting = new ArrayList<>(List.of(formula));
    Set<String> followed = new HashSet<>();
    while (!waiting.isEmpty()) {
      Formula next = waiting.removeLast();
      if (next instanceof Formula.Literal number
          && number.value() > 1
          && number.suffix().isEmpty()) {
        String typed = NumberText.show(number.value());
        return Optional.of(
            "found "
                + typed
                + " where a share or a yearly rate belongs; did you mean "
                + typed
                + "%?");
      }
      if (next instanceof Formula.Name name && followed.add(name.path())) {
        named.apply(name.path()).ifPresent(waiting::add);
      }
      waiting.addAll(FormulaFunction.valuesIn(next).reversed());
      if (bounds.low() > 1 || bounds.high() < -1) {
        waiting.addAll(suspects(next).reversed());
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the parts of some arithmetic that may lack a % sign, given that its value is beyond
   * 100% in every trial: the 2 in {@code inflation + 2}, or the 8 in {@code 8 * uniform(0.9, 1.1)}.
   */
  private static List<Formula> suspects(Formula formula) {
    List<Formula> numbers =
        formula.parts().stream()
            .filter(part -> part instanceof Formula.Literal number && number.suffix().isEmpty())
            .toList();
    return switch (formula) {
      case Formula.Call call when FormulaFunction.isCall(call, FormulaFunction.Kind.BOUND) ->
          call.parts();
      case Formula.Chain chain when Set.of("+").containsAll(chain.operators()) -> chain.parts();
      case Formula.Chain chain when Set.of("+", "-").containsAll(chain.operators()) ->
          numbers.size() == 1 ? numbers : List.of();
      case Formula.Chain chain
          when chain.operators().equals(List.of("*"))
              && chain.parts().stream().anyMatch(Formula.Call.class::isInstance) ->
          numbers;
      default -> List.of();
    };
  }
}
