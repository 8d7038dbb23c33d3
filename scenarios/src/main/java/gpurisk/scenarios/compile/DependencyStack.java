package gpurisk.scenarios.compile;

import gpurisk.scenarios.read.KeyPaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The names being compiled, each needed by the one before. It finds cycles and foresight. */
final class DependencyStack {
  static final String MODELS = "the model's ";

  private final List<String> names = new ArrayList<>();
  private final Set<String> open = new HashSet<>();

  /** For each name that depends on the future, the first such thing that it uses. */
  private final Map<String, String> foresight = new HashMap<>();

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

  /** Returns the way from a name on the stack back to itself. */
  String cycle(String name) {
    List<String> round = new ArrayList<>(names.subList(names.lastIndexOf(name), names.size()));
    round.add(name);
    return round.stream().map(KeyPaths::shown).collect(Collectors.joining(" -> "));
  }

  /** Notes that the current name uses something known only at the end. */
  void looksAhead(String what) {
    if (!names.isEmpty()) {
      foresight.putIfAbsent(current(), what);
    }
  }

  Optional<String> foresightOf(String name) {
    return Optional.ofNullable(foresight.get(name));
  }
}
