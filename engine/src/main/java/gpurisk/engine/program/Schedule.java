package gpurisk.engine.program;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.engine.graph.Node;
import gpurisk.engine.graph.Op;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Orders a graph's work. What doesn't vary by month is done once, outside the months. A monthly
 * formula that uses a total needs an earlier pass through them; each total goes in the latest pass
 * that it can, so that most graphs need one.
 */
final class Schedule {
  /**
   * Work done once, then a pass through the months.
   *
   * @param kept the months' values that the pass is for; with none, there is no pass
   */
  record Stage(List<Expr> once, List<Expr> monthly, List<Expr> kept) {}

  private static final int MOST_FIRST = 12;

  private Schedule() {}

  static List<Stage> of(List<Expr> roots) {
    Set<Expr> done = new HashSet<>();
    List<Stage> stages = new ArrayList<>();
    for (List<Expr> kept : passes(roots)) {
      List<Expr> sources = kept.stream().map(at -> at.argument(0)).toList();
      List<Expr> monthly = GraphTraversal.inOrder(sources, e -> e.monthly() && e.uncertain());
      List<Expr> needed = new ArrayList<>();
      monthly.forEach(expr -> needed.addAll(expr.arguments()));
      stages.add(new Stage(once(needed, done), sourcesFirst(monthly), kept));
      done.addAll(kept);
    }
    stages.add(new Stage(once(roots, done), List.of(), List.of()));
    return stages;
  }

  /**
   * Moves the first few calls that need nothing monthly ahead, so that they cut no fused loop.
   * Exponentials that need little else follow them, so that a long loop need not wait on one.
   */
  private static List<Expr> sourcesFirst(List<Expr> monthly) {
    Set<Expr> order = new LinkedHashSet<>();
    monthly.stream()
        .filter(
            expr ->
                expr.node() instanceof Node.Call
                    && order.containsAll(expr.arguments().stream().filter(Expr::monthly).toList()))
        .limit(8)
        .forEachOrdered(order::add);
    for (Expr expr : monthly) {
      if (expr.is(Op.EXP) && order.size() < MOST_FIRST) {
        List<Expr> before =
            GraphTraversal.inOrder(
                List.of(expr), e -> e.monthly() && e.uncertain() && !order.contains(e));
        if (order.size() + before.size() <= MOST_FIRST
            && before.stream().noneMatch(Expr::fedBack)) {
          order.addAll(before);
        } else {
          break;
        }
      }
    }
    order.addAll(monthly);
    return List.copyOf(order);
  }

  private static List<Expr> once(List<Expr> needed, Set<Expr> done) {
    List<Expr> once =
        GraphTraversal.inOrder(needed, e -> !e.monthly() && e.uncertain() && !done.contains(e));
    done.addAll(once);
    return once;
  }

  /** Groups the kept values by how many passes must follow theirs. */
  private static Iterable<List<Expr>> passes(List<Expr> roots) {
    List<Expr> lastFirst = GraphTraversal.inOrder(roots).reversed();
    Map<Expr, Integer> later = new HashMap<>();
    // What a loop's start learns reaches the rest of the loop only on the next sweep.
    for (boolean again = true; again; ) {
      again = false;
      for (Expr expr : lastFirst) {
        int after = later.getOrDefault(expr, 0) + (expr.node() instanceof Node.At ? 1 : 0);
        for (Expr argument : expr.arguments()) {
          if (after > later.getOrDefault(argument, 0)) {
            later.put(argument, after);
            again |= expr.fedBack();
          }
        }
      }
    }
    Map<Integer, List<Expr>> passes = new TreeMap<>(Comparator.reverseOrder());
    for (Expr expr : lastFirst) {
      if (expr.node() instanceof Node.At) {
        passes.computeIfAbsent(later.getOrDefault(expr, 0), _ -> new ArrayList<>()).add(expr);
      }
    }
    return passes.values().stream().map(List::reversed).toList();
  }
}
