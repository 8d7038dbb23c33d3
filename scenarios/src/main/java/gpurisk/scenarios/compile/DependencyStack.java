package gpurisk.scenarios.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The names being compiled, each needed by the one before. It finds cycles and foresight. */
final class DependencyStack {
  static final String MODELS = "the model's ";

  /** Something that a formula uses, and the month by whose end it is known. */
  record Foresight(String what, int month) {
    static Foresight atTheEnd(String what) {
      return new Foresight(what, Integer.MAX_VALUE);
    }
  }

  private final List<String> names = new ArrayList<>();
  private final Set<String> open = new HashSet<>();

  /** How many of the names were there when the innermost delay began. */
  private int beforeDelay;

  /** For each name that depends on a set month, the latest such thing that it uses. */
  private final Map<String, Foresight> foresight = new HashMap<>();

  void enter(String name) {
    names.add(name);
    open.add(name);
  }

  void leave() {
    open.remove(names.removeLast());
  }

  boolean holds(String name) {
    return open.contains(name);
  }

  String current() {
    return names.getLast();
  }

  /** Compiles something whose value is used only in later months. */
  <T> T delayed(Supplier<T> work) {
    int outer = beforeDelay;
    beforeDelay = names.size();
    try {
      return work.get();
    } finally {
      beforeDelay = outer;
    }
  }

  /** Tells whether a name on the stack needs the current one only through a delay. */
  boolean isDelayedSince(String name) {
    return names.lastIndexOf(name) < beforeDelay;
  }

  /** Returns a name on the stack, and those that lead from it to the current one. */
  List<String> from(String name) {
    return List.copyOf(names.subList(names.lastIndexOf(name), names.size()));
  }

  void looksAhead(Foresight found) {
    if (!names.isEmpty()) {
      foresight.merge(current(), found, (old, other) -> other.month > old.month ? other : old);
    }
  }

  Optional<Foresight> foresightOf(String name) {
    return Optional.ofNullable(foresight.get(name));
  }
}
