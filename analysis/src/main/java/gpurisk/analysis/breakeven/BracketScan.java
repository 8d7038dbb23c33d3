package gpurisk.analysis.breakeven;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Looks over the whole span, on few trials, for the places where the condition turns. */
final class BracketScan {
  /** Two neighbours, of which the condition holds at one. */
  record Bracket(ProbedPoint left, ProbedPoint right) {
    /** Returns the brackets among ascending points. */
    static List<Bracket> among(List<ProbedPoint> points) {
      return IntStream.range(1, points.size())
          .filter(i -> points.get(i - 1).holds() != points.get(i).holds())
          .mapToObj(i -> new Bracket(points.get(i - 1), points.get(i)))
          .toList();
    }

    double low() {
      return left.at();
    }

    double high() {
      return right.at();
    }
  }

  private static final int EDGE_STEPS = 8;
  private static final int PEAK_STEPS = 10;
  private static final int PEAKS = 3;

  /** Far values can make a training run very long, and seldom need more. */
  private static final int FAR_TRIALS = 256;

  private final Probe probe;
  private final SearchRange span;

  /** What each value gave: nothing where the scenario can't take it. */
  private final TreeMap<Double, Optional<ProbedPoint>> tried = new TreeMap<>();

  BracketScan(Probe probe, SearchRange span, long trials) {
    this.probe = probe;
    this.span = span;
    span.near().forEach(value -> visit(value, trials));
    span.far().forEach(value -> visit(value, Math.min(trials, FAR_TRIALS)));
    if (points().isEmpty()) {
      throw probe.refusal();
    }
    approachEdges();
    for (int i = 0; i < PEAK_STEPS; i++) {
      approachPeaks();
    }
  }

  /** Returns the values that the scenario took, ascending. */
  List<ProbedPoint> points() {
    return tried.values().stream().flatMap(Optional::stream).toList();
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
        long trials = all.get(leftValid ? i - 1 : i).getValue().orElseThrow().trials();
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

  /**
   * A condition may hold, or fail, only in a window, as around the best checkpoint interval. So
   * this looks closer wherever the figure comes towards the limit and goes away again.
   */
  private void approachPeaks() {
    List<ProbedPoint> points = points();
    IntStream.range(1, points.size() - 1)
        .mapToObj(i -> points.subList(i - 1, i + 2))
        .filter(three -> Bracket.among(three).isEmpty() && isPeak(three))
        .sorted(Comparator.comparing(three -> three.get(1), probe.byMargin()))
        .limit(PEAKS)
        .forEachOrdered(
            three -> {
              ProbedPoint peak = three.get(1);
              visit(span.between(three.getFirst().at(), peak.at()), peak.trials());
              visit(span.between(peak.at(), three.getLast().at()), peak.trials());
            });
  }

  private boolean isPeak(List<ProbedPoint> three) {
    double[] margins = three.stream().mapToDouble(probe::margin).toArray();
    return margins[1] <= Math.min(margins[0], margins[2])
        && margins[1] < Math.max(margins[0], margins[2]);
  }
}
