package gpurisk.problems;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers mistakes, so that a user hears of all of them at once. */
public final class Diagnostics {
  private static final Comparator<Diagnostic> BY_PLACE =
      Comparator.comparing((Diagnostic problem) -> problem.place().source())
          .thenComparingInt(problem -> problem.place().line())
          .thenComparingInt(problem -> problem.place().column());

  /** A misspelt name costs a search of every name, and a scenario has room for a million. */
  private static final int MOST = 500;

  private final Set<Diagnostic> found = new LinkedHashSet<>();
  private final Set<String> excused = new HashSet<>();

  /**
   * Notes a mistake.
   *
   * @throws BadInput once there are so many that finding the rest would only waste time
   */
  public void add(Code code, Place place, String field, String message) {
    if (found.size() >= MOST) {
      found.add(
          new Diagnostic(
              Code.LIMIT_EXCEEDED, Place.NONE, "", "stopped looking after " + MOST + " mistakes"));
      throw refusal();
    }
    found.add(new Diagnostic(code, place, field, message));
  }

  public void addAll(List<Diagnostic> problems) {
    found.addAll(problems);
  }

  /** Notes that a reported mistake explains why this path is missing. */
  public void excuse(String path) {
    excused.add(path);
  }

  public boolean isExcused(String path) {
    int dot = path.lastIndexOf('.');
    return excused.contains(path) || (dot > 0 && isExcused(path.substring(0, dot)));
  }

  public Diagnostics copy() {
    Diagnostics copy = new Diagnostics();
    copy.found.addAll(found);
    copy.excused.addAll(excused);
    return copy;
  }

  public BadInput refusal() {
    return new BadInput(found.stream().sorted(BY_PLACE).toList());
  }

  public boolean isEmpty() {
    return found.isEmpty();
  }

  public void throwIfAny() {
    if (!found.isEmpty()) {
      throw refusal();
    }
  }
}
