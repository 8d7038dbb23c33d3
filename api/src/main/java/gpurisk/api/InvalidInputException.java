package gpurisk.api;

import gpurisk.engine.graph.GraphTooLarge;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Place;
import gpurisk.problems.Spelling;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A refusal of a scenario or an argument. Its message lists every mistake that was found. */
public final class InvalidInputException extends IllegalArgumentException {
  /** Frameworks serialize exceptions. The message then still says it all. */
  private final transient List<Problem> problems;

  private InvalidInputException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = problems;
  }

  /** Returns the mistakes in the order of their places. A deserialized copy has none. */
  public List<Problem> problems() {
    return problems == null ? List.of() : problems;
  }

  static InvalidInputException of(Code code, String field, String message) {
    return of(new BadInput(code, Place.of(""), field, message));
  }

  static InvalidInputException of(BadInput refusal) {
    return new InvalidInputException(Problem.all(refusal.problems()));
  }

  static InvalidInputException unknown(String kind, String name, List<String> known) {
    String hint = known.isEmpty() ? "; the scenario has none" : Spelling.hintOrList(name, known);
    return of(Code.UNKNOWN_NAME, "", "there is no " + kind + " " + Spelling.quoted(name) + hint);
  }

  /** Does some work, and lets no internal type of refusal out. */
  static <T> T translating(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput refusal) {
      throw of(refusal);
    } catch (GraphTooLarge e) {
      throw of(Code.OUT_OF_MEMORY, "", "out of memory: " + e.getMessage());
    }
  }
}
