package gpurisk.engine.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Visits and rewrites graphs without recursion, since a sum of many items is a deep one. */
public final class GraphTraversal {
  private GraphTraversal() {}

  /**
   * Returns everything that the roots need, each after its arguments. Only a delay that closes a
   * loop may come before its argument.
   */
  public static List<Expr> inOrder(Collection<Expr> roots) {
    return inOrder(roots, _ -> true);
  }

  /** As {@link #inOrder(Collection)}, but neither lists nor looks under what fails the test. */
  public static List<Expr> inOrder(Collection<Expr> roots, Predicate<Expr> wanted) {
    List<Expr> order = new ArrayList<>();
    Set<Expr> seen = new HashSet<>();
    Deque<Expr> path = new ArrayDeque<>();
    Deque<Iterator<Expr>> rest = new ArrayDeque<>();
    Deque<Expr> late = new ArrayDeque<>();
    rest.push(roots.iterator());
    while (!rest.isEmpty() || !late.isEmpty()) {
      if (rest.isEmpty()) {
        rest.push(List.of(late.remove()).iterator());
      } else if (rest.element().hasNext()) {
        Expr next = rest.element().next();
        if (seen.add(next) && wanted.test(next)) {
          if (next.closesLoop()) {
            order.add(next);
            late.add(next.argument(0));
          } else {
            path.push(next);
            rest.push(next.arguments().iterator());
          }
        }
      } else {
        rest.pop();
        if (!path.isEmpty()) {
          order.add(path.pop());
        }
      }
    }
    return order;
  }

  /** Returns some terms, with all that depend on them among those that {@link #inOrder} listed. */
  public static Set<Expr> dependents(List<Expr> order, Collection<Expr> terms) {
    Set<Expr> found = new HashSet<>(terms);
    boolean hasLoops = order.stream().anyMatch(Expr::closesLoop);
    int before;
    do {
      before = found.size();
      for (Expr expr : order) {
        if (!Collections.disjoint(found, expr.arguments())) {
          found.add(expr);
        }
      }
    } while (hasLoops && found.size() > before);
    return found;
  }

  /** Returns the draws that the roots depend on. */
  public static List<Draw> draws(Collection<Expr> roots) {
    List<Draw> draws = new ArrayList<>();
    for (Expr expr : inOrder(roots)) {
      if (expr.node() instanceof Node.Input input) {
        draws.add(input.draw());
      }
    }
    return draws;
  }

  /**
   * Returns the root with some of its terms replaced. A replacement must stay within the bounds of
   * what it replaces, because the graph has already relied on them.
   */
  public static Expr substitute(Expr root, Map<Expr, Expr> replacements) {
    return substitute(List.of(root), replacements).getFirst();
  }

  /** As {@link #substitute(Expr, Map)}, but copies what several roots share only once. */
  public static List<Expr> substitute(List<Expr> roots, Map<Expr, Expr> replacements) {
    Map<Expr, Expr> copies = new HashMap<>(replacements);
    List<Expr> order = inOrder(roots, e -> !replacements.containsKey(e));
    Set<Expr> changed = dependents(order, replacements.keySet());
    Map<Expr, Expr> reopened = new HashMap<>();
    for (Expr expr : order) {
      if (changed.contains(expr)) {
        List<Expr> arguments =
            expr.closesLoop()
                ? List.of(reopened.computeIfAbsent(expr.argument(0), _ -> expr.graph().forward()))
                : expr.arguments().stream().map(each -> copies.getOrDefault(each, each)).toList();
        copies.put(expr, expr.graph().make(expr.node(), arguments));
      }
    }
    reopened.forEach((old, forward) -> forward.define(copies.getOrDefault(old, old)));
    return roots.stream().map(root -> copies.getOrDefault(root, root)).toList();
  }
}
