package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Expr;
import gpurisk.models.Model;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.models.declare.Unit;
import gpurisk.problems.NumberText;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.read.KeyPaths;
import gpurisk.scenarios.read.MergedSettings;
import gpurisk.scenarios.read.Setting;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Warns of input that is valid, but more likely a slip that would give a plausible number. */
final class TypoWarnings {
  private static final Set<Unit> MAY_BE_PERCENT =
      Set.of(Unit.SHARE, Unit.NUMBER, Unit.COUNT, Unit.TRUTH);

  private TypoWarnings() {}

  /** Returns a warning if arithmetic such as 200k-300k or 200k +- 20k was meant as a range. */
  static Optional<String> range(Setting setting) {
    String advice = "; for a range, write uniform(low, high)";
    if (setting.text().contains("+-") && setting.formula() instanceof Formula.Chain) {
      return Optional.of(Spelling.quoted(setting.text()) + " only subtracts at its +-" + advice);
    }
    return dashedRange(setting.formula(), true)
        .map(
            difference ->
                Spelling.quoted(setting.text())
                    + (setting.formula().parts().stream()
                            .allMatch(Formula.Literal.class::isInstance)
                        ? " is"
                        : " has")
                    + " a subtraction, which gives "
                    + NumberText.show(difference)
                    + advice);
  }

  /**
   * Returns the value of the first subtraction that reads as a range: 3%-5%, or 3-5%, but not 1 -
   * 5%. Within a longer formula plain numbers are taken to be arithmetic.
   */
  private static Optional<Double> dashedRange(Formula formula, boolean whole) {
    if (formula instanceof Formula.Chain chain
        && chain.operators().equals(List.of("-"))
        && chain.operands().getFirst() instanceof Formula.Literal low
        && chain.operands().getLast() instanceof Formula.Literal high) {
      boolean sharesSign = high.suffix().equals("%") && low.suffix().isEmpty() && low.value() > 1;
      boolean ascends = (sharesSign ? low.value() / 100 : low.value()) < high.value();
      boolean plain = high.suffix().isEmpty() && low.symbol().isEmpty();
      return ascends && (whole || !plain)
          ? Optional.of(low.value() - high.value())
          : Optional.empty();
    }
    return formula.parts().stream().flatMap(part -> dashedRange(part, false).stream()).findFirst();
  }

  /**
   * Returns a warning if a field for money or time has a percentage, as in {@code fee: 2%} or
   * {@code base + 10%}, or if a rate is a bare 1.
   *
   * @param found what the formula measures
   */
  static Optional<String> percent(Field field, Setting setting, Unit found, Expr value) {
    if (field.key().endsWith("rate") && setting.text().strip().equals("1")) {
      return Optional.of("1 means 100%; did you mean 1%?");
    }
    return found == Unit.SHARE && !MAY_BE_PERCENT.contains(field.unit()) && !value.is(0)
        ? Optional.of(
            "takes an amount, so a percentage in "
                + Spelling.quoted(setting.text())
                + " is only a small number (10% is 0.1); multiply it by what it is a share of")
        : Optional.empty();
  }

  /**
   * Warns of each override that reaches only some of the things that go by its name: a new variable
   * such as {@code nodes}, which the model goes on working out for itself, or a key such as {@code
   * discount_rate} beside a variable of that name.
   */
  static void namesakes(
      MergedSettings base,
      MergedSettings merged,
      Predicate<String> supplied,
      BiConsumer<String, String> warn) {
    for (String path : merged.within(KeyPaths.VARIABLES)) {
      String name = KeyPaths.last(path);
      if (!base.has(path) && supplied.test(name) && base.uses(name)) {
        warn.accept(
            path,
            "is a new variable, which replaces the model's "
                + name
                + " in your formulas but not in the model's own equations; to change both, override"
                + " the fields that it comes from");
      } else if (isOverridden(name, merged) && !isOverridden(path, merged) && merged.uses(name)) {
        warn.accept(
            name,
            "is overridden, but your formulas still use the variable of that name; to change the"
                + " variable, override "
                + path);
      }
    }
  }

  private static boolean isOverridden(String path, MergedSettings merged) {
    return merged.setting(path).filter(Setting::overrides).isPresent();
  }

  /** Warns of each line item that an override adds beside one with nearly the same name. */
  static void newItems(
      Model model, MergedSettings base, MergedSettings merged, BiConsumer<String, String> warn) {
    List<String> sections =
        model.sections().stream()
            .filter(FieldSection::items)
            .flatMap(section -> KeyPaths.places(section, merged).stream())
            .toList();
    for (String section : sections) {
      List<String> kept =
          base.items(section).stream().filter(merged::has).map(KeyPaths::last).toList();
      for (String item : merged.items(section)) {
        if (!base.has(item)) {
          Spelling.nearest(KeyPaths.last(item), kept)
              .ifPresent(
                  near ->
                      warn.accept(
                          item,
                          "is a new line item, counted as well as "
                              + near
                              + "; to change that one, use its name"));
        }
      }
    }
  }
}
