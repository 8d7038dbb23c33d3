package gpurisk.analysis.ledger;

import gpurisk.analysis.trials.TrialSource;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.GraphTraversal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The values that the engine gives some expressions in one trial, in every month. */
final class TrialReading {
  /** The values computed at once. Each takes a whole column of the engine's, which is 4 kB. */
  private static final int BATCH = 4096;

  private final int horizon;
  private final Map<Expr, Expr> held = new HashMap<>();
  private final Map<Expr, Double> computed = new HashMap<>();

  /**
   * Reads the trial with this index, from 0.
   *
   * @param replacements terms to hold at other values
   */
  TrialReading(
      TrialSource source,
      long index,
      int horizon,
      List<Expr> wanted,
      Map<Expr, Expr> replacements) {
    this.horizon = horizon;
    List<Expr> copies = GraphTraversal.substitute(wanted, replacements);
    List<Expr> roots = new ArrayList<>();
    for (int i = 0; i < wanted.size(); i++) {
      held.put(wanted.get(i), copies.get(i));
    }
    for (Expr copy : copies.stream().filter(Expr::uncertain).distinct().toList()) {
      IntStream.rangeClosed(1, copy.monthly() ? horizon : 1).forEach(m -> roots.add(copy.at(m)));
    }
    for (int from = 0; from < roots.size(); from += BATCH) {
      List<Expr> batch = roots.subList(from, Math.min(from + BATCH, roots.size()));
      double[][] values = source.range(batch, index, 1);
      for (int i = 0; i < values.length; i++) {
        computed.put(batch.get(i), values[i][0]);
      }
    }
  }

  /** Returns the value of what doesn't vary by month. */
  double value(Expr wanted) {
    return in(wanted, 1);
  }

  /** Returns a value for each month from 1. */
  List<Double> months(Expr wanted) {
    return IntStream.rangeClosed(1, horizon).mapToObj(month -> in(wanted, month)).toList();
  }

  private double in(Expr wanted, int month) {
    Expr copy = Objects.requireNonNull(held.get(wanted));
    // Adding 0 turns -0 into 0.
    return copy.uncertain()
        ? Objects.requireNonNull(computed.get(copy.at(month))) + 0.0
        : copy.valueIn(month);
  }
}
