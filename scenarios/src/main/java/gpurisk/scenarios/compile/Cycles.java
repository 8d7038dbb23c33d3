package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.engine.graph.Node;
import gpurisk.models.Model;
import gpurisk.models.declare.Field;
import gpurisk.problems.Code;
import gpurisk.scenarios.read.KeyPaths;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides what a formula gets when it comes round to a name that is still being compiled. Through
 * {@code previous(x, initial=)} that is feedback, and it gets a forward reference. Any other cycle
 * is a mistake.
 */
final class Cycles {
  private static final String REMEDY =
      "previous(x, initial=0), where initial is the value before month 1";

  private final Resolver resolver;
  private final DependencyStack stack;
  private final Model model;
  private final Map<String, Expr> forwards = new LinkedHashMap<>();

  Cycles(Resolver resolver, DependencyStack stack, Model model) {
    this.resolver = resolver;
    this.stack = stack;
    this.model = model;
  }

  /** Returns what stands for a path that is on the stack. */
  Expr meet(String path) {
    boolean mayVary =
        KeyPaths.isWithin(path, KeyPaths.VARIABLES)
            || KeyPaths.field(model, path)
                .filter(field -> field.kind() == Field.Kind.MONTHLY)
                .isPresent();
    if (mayVary && stack.isDelayedSince(path)) {
      return forwards.computeIfAbsent(path, _ -> resolver.graph().forward());
    }
    refuse(stack.from(path), stack.isDelayedSince(path));
    return resolver.errorValue();
  }

  /**
   * Returns what stands for a path once it has been compiled. A forward reference goes on standing
   * for it, so that what was built from it meanwhile is not built again.
   */
  Expr close(String path, Expr value) {
    Expr forward = forwards.get(path);
    if (forward == null) {
      return value;
    }
    forward.define(value);
    return value.monthly() && value.uncertain() ? forward : value;
  }

  /** Refuses the cycles that went unseen, because some name in them had been compiled already. */
  void check() {
    for (Map.Entry<String, Expr> each : forwards.entrySet()) {
      Expr forward = each.getValue();
      List<Expr> sameMonth =
          GraphTraversal.inOrder(
              forward.arguments(), term -> term.fedBack() && !(term.node() instanceof Node.Delay));
      List<Expr> all = GraphTraversal.inOrder(List.of(forward), Expr::fedBack);
      if (sameMonth.contains(forward)) {
        resolver.refuse(
            Code.CIRCULAR_REFERENCE,
            each.getKey(),
            "depends on its own value in the same month. Every way back to it must pass through "
                + REMEDY
                + ", and go at least one month back");
        return;
      }
      if (all.stream().anyMatch(term -> term.node() instanceof Node.At)
          && GraphTraversal.dependents(all, List.of(forward)).stream()
              .anyMatch(term -> term.node() instanceof Node.At)) {
        resolver.refuse(
            Code.CIRCULAR_REFERENCE,
            each.getKey(),
            "depends on itself through total, at or another figure of the whole horizon, which"
                + " would take foresight. Use cumulative(x) or trailing(x, months), which see only"
                + " the months so far");
        return;
      }
    }
  }

  private void refuse(List<String> round, boolean delayed) {
    for (int i = 0; i < round.size() && !delayed; i++) {
      if (KeyPaths.field(model, round.get(i)).filter(Field::isDecision).isPresent()) {
        Optional<String> result =
            Stream.concat(round.stream().skip(i), round.stream())
                .filter(name -> name.startsWith(DependencyStack.MODELS))
                .findFirst();
        if (result.isPresent()) {
          resolver.refuse(
              Code.FORESIGHT,
              round.get(i),
              "uses "
                  + result.get().substring(DependencyStack.MODELS.length())
                  + ", which follows from this very decision, but that is made each month without"
                  + " foresight. Use this month's inputs, or last month's results through "
                  + REMEDY);
          return;
        }
      }
    }
    String way =
        Stream.concat(round.stream(), Stream.of(round.getFirst()))
            .map(KeyPaths::shown)
            .collect(Collectors.joining(" -> "));
    resolver.refuse(
        Code.CIRCULAR_REFERENCE,
        round.getFirst(),
        "depends on itself: "
            + way
            + ". Give one of these a value of its own"
            + (resolver.hasMonths() && !delayed ? ", or use last month's with " + REMEDY : ""));
  }
}
