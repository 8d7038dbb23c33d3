package gpurisk.analysis.breakeven;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Looks over the whole span, on few trials, for the places where the condition turns. */
final class BracketScan {
  /** Two neighbours, of which the condition holds at one. */
  record Bracket(ProbedPoint left, ProbedPoint right) {}

  private static final int EDGE_STEPS = 8;
  private static final int PEAK_STEPS = 10;

  /** Far values can make a training run very long, and seldom need more. */
  private static final int FAR_TRIALS = 256;

  private final Probe probe;
  private final SearchRange span;
  private final long trials;

  /** What each value gave: nothing where the scenario can't take it. */
  private final TreeMap<Double, Optional<ProbedPoint>> tried = new TreeMap<>();

  BracketScan(Probe probe, SearchRange span, long trials) {
    this.probe = probe;
    this.span = span;
    this.trials = trials;
    span.near().forEach(value -> visit(value, trials));
    approachEdges();
    if (brackets().isEmpty()) {
      span.far().forEach(value -> visit(value, Math.min(trials, FAR_TRIALS)));
    }
    if (points().isEmpty()) {
      throw probe.refusal();
    }
    for (int i = 0; i < PEAK_STEPS && brackets().isEmpty(); i++) {
      approachPeak();
    }
  }

  /** Returns the values that the scenario took, ascending. */
  List<ProbedPoint> points() {
    return tried.values().stream().flatMap(Optional::stream).toList();
  }

  List<Bracket> brackets() {
    List<ProbedPoint> points = points();
    List<Bracket> brackets = new ArrayList<>();
    for (int i = 1; i < points.size(); i++) {
      if (points.get(i - 1).holds() != points.get(i).holds()) {
        brackets.add(new Bracket(points.get(i - 1), points.get(i)));
      }
    }
    return brackets;
  }

  /** Returns the points, from the one nearest to the limit to the one farthest from it. */
  List<ProbedPoint> byMargin() {
    return points().stream()
        .sorted(
            Comparator.comparingDouble(probe::margin)
                .thenComparingDouble(point -> Math.abs(point.at() - span.anchor())))
        .toList();
  }

  private boolean visit(double value, long count) {
    return tried.computeIfAbsent(value, _ -> probe.at(value, count)).isPresent();
  }

  /** A variable has no range of its own, so this finds where the fields that use it give out. */
  private void approachEdges() {
    List<Map.Entry<Double, Optional<ProbedPoint>>> all =
        List.copyOf(new TreeMap<>(tried).entrySet());
    for (int i = 1; i < all.size(); i++) {
      boolean leftValid = all.get(i - 1).getValue().isPresent();
      if (leftValid != all.get(i).getValue().isPresent()) {
        double left = all.get(i - 1).getKey();
        double right = all.get(i).getKey();
        for (int step = 0; step < EDGE_STEPS && left < right; step++) {
          double middle = span.between(left, right);
          if (visit(middle, trials) == leftValid) {
            left = middle;
          } else {
            right = middle;
          }
        }
      }
    }
  }

  /** A condition may hold only in a window, as around the best checkpoint interval. */
  private void approachPeak() {
    ProbedPoint closest = byMargin().getFirst();
    Double left = tried.lowerKey(closest.at());
    Double right = tried.higherKey(closest.at());
    if (left != null && right != null) {
      visit(span.between(left, closest.at()), trials);
      visit(span.between(closest.at(), right), trials);
    }
  }
}
