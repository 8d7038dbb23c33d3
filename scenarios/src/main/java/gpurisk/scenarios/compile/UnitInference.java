package gpurisk.scenarios.compile;

import gpurisk.models.declare.Unit;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.Parser;
import gpurisk.scenarios.read.Setting;
import java.util.List;
import java.util.function.Function;

/**
 * Tells what a user's formula measures, for showing it. Where that isn't plain it says a number,
 * because a wrong unit misleads and a missing one doesn't.
 */
record UnitInference(Function<String, Unit> ofName) {

  Unit of(Formula formula) {
    return switch (formula) {
      case Formula.Literal number ->
          !number.symbol().isEmpty()
              ? Unit.MONEY
              : number.suffix().equals("%") ? Unit.SHARE : Unit.NUMBER;
      case Formula.Name name -> ofName.apply(name.path());
      case Formula.Prefix prefix when prefix.operator().equals("not") -> Unit.TRUTH;
      case Formula.Chain chain -> of(chain);
      default ->
          switch (FormulaFunction.of(formula)
              .map(function -> function.unit)
              .orElse(FormulaFunction.UnitRule.NONE)) {
            case TRUTH -> Unit.TRUTH;
            case SHARE -> Unit.SHARE;
            case MONTHS -> Unit.MONTHS;
            case LIKE_ALL -> common(formula.parts());
            case LIKE_FIRST ->
                formula.parts().isEmpty() ? Unit.NUMBER : of(formula.parts().getFirst());
            case MONEY_ONLY ->
                common(formula.parts().stream().limit(1).toList()) == Unit.MONEY
                    ? Unit.MONEY
                    : Unit.NUMBER;
            case LIKE_VALUES, FACTOR, NONE -> common(FormulaFunction.valuesIn(formula));
          };
    };
  }

  private Unit of(Formula.Chain chain) {
    String operator = chain.operators().getFirst();
    if (Parser.COMPARISONS.contains(operator) || operator.equals("and") || operator.equals("or")) {
      return Unit.TRUTH;
    }
    if (operator.equals("+") || operator.equals("-")) {
      return common(chain.operands());
    }
    Unit product = Unit.NUMBER;
    for (int i = 0; i < chain.operands().size() && !operator.equals("^"); i++) {
      Formula operand = chain.operands().get(i);
      Unit unit = of(operand);
      boolean plain =
          operand instanceof Formula.Literal
              || FormulaFunction.isCall(operand, FormulaFunction.UnitRule.FACTOR);
      if (unit == Unit.MONEY
          && product == Unit.NUMBER
          && (i == 0 || chain.operators().get(i - 1).equals("*"))) {
        product = unit;
      } else if (unit == Unit.MONEY || !(plain || unit == Unit.SHARE)) {
        return Unit.NUMBER;
      }
    }
    return product;
  }

  /** Returns the one unit that the parts have, if there is one. */
  private Unit common(List<Formula> parts) {
    List<Unit> units =
        parts.stream().map(this::of).filter(unit -> unit != Unit.NUMBER).distinct().toList();
    return units.size() == 1 && units.getFirst() != Unit.TRUTH ? units.getFirst() : Unit.NUMBER;
  }

  /**
   * Returns the author's unit, or else the formula's. A test stays a test, whatever it is called.
   */
  Unit of(Setting setting) {
    Unit inferred = inferredUnit(setting);
    return inferred == Unit.TRUTH || setting.caption().unit().isEmpty()
        ? inferred
        : setting.caption().kind().orElse(Unit.NUMBER);
  }

  private Unit inferredUnit(Setting setting) {
    Setting replaced = setting.replaced();
    Unit unit = of(setting.formula());
    if (replaced == null || !(setting.usesBase() || unit == Unit.NUMBER)) {
      return unit;
    }
    // An override keeps the unit, but what replaces a test need not be a test.
    Unit old = inferredUnit(replaced);
    boolean isTruth =
        setting.formula() instanceof Formula.Literal number
            && (number.value() == 0 || number.value() == 1);
    return unit == Unit.TRUTH || (old == Unit.TRUTH && !isTruth) ? unit : old;
  }
}
