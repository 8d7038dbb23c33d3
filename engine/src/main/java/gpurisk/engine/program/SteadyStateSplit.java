package gpurisk.engine.program;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.engine.graph.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The work that later months can leave out. Once every trial is past its delay and its ramp, all
 * that follows from those stays as it is.
 *
 * @param month the last month that does everything
 * @param moving what the months after it still compute
 */
record SteadyStateSplit(int month, Set<Expr> moving) {
  /** Tries months in a widening series, and keeps the one that saves the most. */
  static SteadyStateSplit of(Schedule.Stage stage, int months) {
    SteadyStateSplit best = new SteadyStateSplit(months, new HashSet<>(stage.monthly()));
    long most = 0;
    for (int month = 1; month < months; month += 1 + month / 4) {
      Set<Expr> moving = moving(stage, month);
      long saved = (long) (stage.monthly().size() - moving.size()) * (months - month);
      if (saved > most) {
        most = saved;
        best = new SteadyStateSplit(month, moving);
      }
    }
    return best;
  }

  private static Set<Expr> moving(Schedule.Stage stage, int from) {
    Map<Expr, Bounds> later = new HashMap<>();
    Set<Expr> changing = new HashSet<>();
    for (Expr expr : stage.monthly()) {
      List<Bounds> arguments =
          expr.arguments().stream()
              .map(each -> later.computeIfAbsent(each, _ -> boundsFrom(each, from)))
              .toList();
      if (expr.node() instanceof Node.Apply apply) {
        Bounds bounds =
            Bounds.after(
                apply.op(),
                arguments.getFirst(),
                arguments.get(Math.min(1, arguments.size() - 1)),
                arguments.getLast());
        later.put(expr, bounds);
        boolean fedByChange = false;
        for (int i = 0; i < arguments.size(); i++) {
          Expr argument = expr.argument(i);
          fedByChange |=
              changing.contains(argument)
                  || (argument.node() instanceof Node.Series && !isPoint(arguments.get(i)));
        }
        if (!fedByChange || isPoint(bounds)) {
          continue;
        }
      }
      changing.add(expr);
    }
    return new HashSet<>(
        GraphTraversal.inOrder(
            stage.kept().stream().map(at -> at.argument(0)).toList(), changing::contains));
  }

  private static Bounds boundsFrom(Expr expr, int month) {
    if (!(expr.node() instanceof Node.Series series)) {
      return expr.bounds();
    }
    double low = series.at(month);
    double high = low;
    for (int m = month + 1; m <= series.months(); m++) {
      low = Math.min(low, series.at(m));
      high = Math.max(high, series.at(m));
    }
    return Bounds.of(low, high);
  }

  private static boolean isPoint(Bounds bounds) {
    return bounds.within(bounds.low(), bounds.low());
  }
}
