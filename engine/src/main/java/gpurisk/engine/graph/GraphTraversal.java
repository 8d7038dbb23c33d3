package gpurisk.engine.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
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

  /** Returns everything that the roots need, each after its arguments. */
  public static List<Expr> inOrder(Collection<Expr> roots) {
    return inOrder(roots, _ -> true);
  }

  /** As {@link #inOrder(Collection)}, but neither lists nor looks under what fails the test. */
  public static List<Expr> inOrder(Collection<Expr> roots, Predicate<Expr> wanted) {
    List<Expr> order = new ArrayList<>();
    Set<Expr> seen = new HashSet<>();
    Deque<Expr> path = new ArrayDeque<>();
    Deque<Iterator<Expr>> rest = new ArrayDeque<>();
    rest.push(roots.iterator());
    while (!rest.isEmpty()) {
      if (rest.element().hasNext()) {
        Expr next = rest.element().next();
        if (seen.add(next) && wanted.test(next)) {
          path.push(next);
          rest.push(next.arguments().iterator());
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
    for (Expr expr : inOrder(roots, e -> !replacements.containsKey(e))) {
      List<Expr> arguments = new ArrayList<>(expr.arguments());
      arguments.replaceAll(argument -> copies.getOrDefault(argument, argument));
      if (!arguments.equals(expr.arguments())) {
        copies.put(expr, expr.graph().make(expr.node(), List.copyOf(arguments)));
      }
    }
    return roots.stream().map(root -> copies.getOrDefault(root, root)).toList();
  }
}
