package gpurisk.scenarios.problem;

import java.util.List;
import java.util.stream.Collectors;

/** A refusal of the user's input, with every mistake that was found. It carries no stack trace. */
public final class BadInput extends RuntimeException {
  private final List<Problem> problems;

  public BadInput(List<Problem> problems) {
    super(
        problems.stream().map(Problem::toString).collect(Collectors.joining("\n")),
        null,
        false,
        false);
    this.problems = List.copyOf(problems);
  }

  public BadInput(Place place, String field, String message) {
    this(List.of(new Problem(place, field, message)));
  }

  /** Refuses a whole file or flag. */
  public BadInput(String source, String message) {
    this(Place.of(source), "", message);
  }

  public List<Problem> problems() {
    return problems;
  }
}
