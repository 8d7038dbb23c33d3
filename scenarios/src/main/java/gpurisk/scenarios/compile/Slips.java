package gpurisk.scenarios.compile;

import gpurisk.models.Model;
import gpurisk.models.Section;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.Spelling;
import gpurisk.scenarios.read.Draft;
import gpurisk.scenarios.read.Paths;
import gpurisk.scenarios.read.Setting;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Warns of input that is valid, but more likely a slip that would give a plausible number. */
final class Slips {
  private Slips() {}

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
                    + Numbers.show(difference)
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

  /** Warns of each line item that an override adds beside one with nearly the same name. */
  static void newItems(Model model, Draft base, Draft draft, BiConsumer<String, String> warn) {
    for (Section section : model.sections().stream().filter(Section::items).toList()) {
      List<String> kept =
          base.items(section.path()).stream().filter(draft::has).map(Paths::last).toList();
      for (String item : draft.items(section.path())) {
        if (!base.has(item)) {
          Spelling.nearest(Paths.last(item), kept)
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
