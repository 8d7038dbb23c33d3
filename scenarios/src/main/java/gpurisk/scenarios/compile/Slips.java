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

  /** Returns a warning if a value such as 200k-300k was probably meant as a range. */
  static Optional<String> range(Setting setting) {
    if (setting.formula() instanceof Formula.Chain chain
        && chain.operators().equals(List.of("-"))
        && chain.operands().getFirst() instanceof Formula.Literal low
        && chain.operands().getLast() instanceof Formula.Literal high
        && low.value() < high.value()) {
      return Optional.of(
          Spelling.quoted(setting.text())
              + " is a subtraction, which gives "
              + Numbers.show(low.value() - high.value())
              + "; for a range, write uniform(low, high)");
    }
    return Optional.empty();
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
