package gpurisk.api;

import gpurisk.analysis.Condition;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import gpurisk.problems.Place;
import java.util.Optional;

/** A test of one number in a result, such as {@code payback.probability >= 80%}. */
public final class Requirement {
  private final Condition condition;

  private Requirement(Condition condition) {
    this.condition = condition;
  }

  /**
   * Reads a path in the JSON, a comparison and a number.
   *
   * @throws InvalidInputException if the text is anything else
   */
  public static Requirement parse(String text) {
    return new Requirement(
        InvalidInputException.translating(() -> Condition.parse(Parameter.REQUIRE, text)));
  }

  /**
   * Returns how a result falls short, unless it meets this. "Never" is above any limit.
   *
   * @throws InvalidInputException if the result has no number at the path
   */
  public Optional<Problem> shortfall(Answer result) {
    double value =
        result
            .number(condition.path())
            .orElseThrow(() -> InvalidInputException.of(condition.notAmong(result.paths())));
    return condition.holds(value)
        ? Optional.empty()
        : Optional.of(
            new Problem(
                new Diagnostic(
                    Code.REQUIREMENT_NOT_MET,
                    Place.NONE,
                    "",
                    condition.text() + "; it is " + NumberText.show(value))));
  }
}
