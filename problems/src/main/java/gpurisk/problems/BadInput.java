package gpurisk.problems;

import java.util.List;
import java.util.stream.Collectors;

/** A refusal of the user's input, with every mistake that was found. It carries no stack trace. */
public final class BadInput extends RuntimeException {
  private final List<Diagnostic> problems;

  public BadInput(List<Diagnostic> problems) {
    super(
        problems.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")),
        null,
        false,
        false);
    this.problems = List.copyOf(problems);
  }

  public BadInput(Code code, Place place, String field, String message) {
    this(List.of(new Diagnostic(code, place, field, message)));
  }

  /** Refuses a whole file, or the request as a whole if the source is empty. */
  public BadInput(Code code, String source, String message) {
    this(code, Place.of(source), "", message);
  }

  public List<Diagnostic> problems() {
    return problems;
  }
}
