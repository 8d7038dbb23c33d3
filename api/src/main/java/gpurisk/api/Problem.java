package gpurisk.api;

import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.problems.Place;
import java.util.List;

/** One mistake in the input, or one warning about it. */
public final class Problem {
  private final Diagnostic problem;

  Problem(Diagnostic problem) {
    this.problem =
        problem.place().source().equals(ScenarioBuilder.SOURCE)
            ? problem.at(Place.NONE, problem.field())
            : problem;
  }

  /** Returns its kind, such as {@code unknown_key}. Unlike the message, this never changes. */
  public String code() {
    return problem.code().key();
  }

  /** Returns the name of the request's argument concerned, such as {@code trials}, or is empty. */
  public String parameter() {
    return problem.parameter().map(Parameter::name).orElse("");
  }

  static List<Problem> all(List<Diagnostic> problems) {
    return problems.stream().map(Problem::new).toList();
  }

  /**
   * Returns where it was written: a file's path, a bundled scenario's name, {@code text} or {@code
   * override}. It is empty for a builder's keys and for other arguments.
   */
  public String source() {
    return Parameter.spelledAs(problem.place().source()).isPresent()
        ? ""
        : problem.place().source();
  }

  /** Returns the line, from 1, or 0 if there is none. */
  public int line() {
    return problem.place().line();
  }

  /** Returns the column, from 1, or 0 if there is none. */
  public int column() {
    return problem.place().column();
  }

  /** Returns the path of the field concerned. It is empty if there is none. */
  public String field() {
    return problem.field();
  }

  /** Returns what was found and what is allowed, for people to read. */
  public String message() {
    return problem.message();
  }

  /** Returns the place, the field and the message, as the command line shows them. */
  @Override
  public String toString() {
    return problem.toString();
  }
}
