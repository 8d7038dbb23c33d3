package gpurisk.analysis.breakeven;

import gpurisk.analysis.breakeven.BracketScan.Bracket;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Holds a scan to all the trials. Few trials can show a turn that isn't there, or hide one that is,
 * so only values that were run on all of them bracket a turn. A scanned value that contradicts
 * those, or is too near the limit to tell, is run again on more.
 */
final class Confirmation {
  /** The full runs' worth of trials that doubtful values may take. */
  private static final int RUNS = 12;

  /** A figure that is within so many errors of the limit is in doubt. */
  private static final double DOUBT = 1.5;

  private final BracketRefinement fine;
  private final Probe probe;

  /** Each value, on the most trials that it has had. */
  private final TreeMap<Double, ProbedPoint> points = new TreeMap<>();

  private final TreeMap<Double, ProbedPoint> sure = new TreeMap<>();

  Confirmation(
      List<ProbedPoint> scanned, BracketRefinement rough, BracketRefinement fine, boolean certain) {
    this.fine = fine;
    probe = fine.probe();
    scanned.forEach(this::keep);
    if (!certain) {
      for (Bracket found : Bracket.among(scanned)) {
        double low = Objects.requireNonNullElse(points.lowerKey(found.low()), found.low());
        double high = Objects.requireNonNullElse(points.higherKey(found.high()), found.high());
        fine.near(rough.crossing(found, false).value(), found, low, high)
            .ifPresent(bracket -> List.of(bracket.left(), bracket.right()).forEach(this::keep));
      }
    }
    while (sure.isEmpty()) {
      rerun(closest(points).orElseThrow(probe::refusal), fine.trials());
    }
    long budget = RUNS * fine.trials() + (long) scanned.size() * rough.trials();
    for (Optional<ProbedPoint> next = doubtful();
        next.isPresent() && budget > 0;
        next = doubtful()) {
      long trials = Math.min(Probe.GROWTH * next.get().trials(), fine.trials());
      rerun(next.get(), trials);
      budget -= trials;
    }
  }

  /** Returns every value that the scenario took, ascending. */
  List<ProbedPoint> points() {
    return List.copyOf(points.values());
  }

  /** Returns the turns, ascending. They go alternately one way and the other. */
  List<Bracket> brackets() {
    return Bracket.among(List.copyOf(sure.values()));
  }

  /** Returns the value nearest to the limit, of those that had all the trials. */
  ProbedPoint closest() {
    return closest(sure).orElseThrow();
  }

  /** Tells whether more trials could well put a value on the other side of the limit. */
  boolean isUnsettled(ProbedPoint point) {
    return contradicts(point) || probe.margin(point) < point.error();
  }

  private Optional<ProbedPoint> closest(Map<Double, ProbedPoint> among) {
    return among.values().stream().min(probe.byMargin());
  }

  /** Narrows each turn to neighbouring values, then returns a value in doubt, cheapest first. */
  private Optional<ProbedPoint> doubtful() {
    for (List<ProbedPoint> inside = inside(); !inside.isEmpty(); inside = inside()) {
      rerun(inside.get(inside.size() / 2), fine.trials());
    }
    return points.values().stream()
        .filter(point -> !isSure(point) && (contradicts(point) || errors(point) < DOUBT))
        .min(
            Comparator.comparingLong(ProbedPoint::trials)
                .thenComparingDouble(point -> contradicts(point) ? -errors(point) : errors(point)));
  }

  private List<ProbedPoint> inside() {
    return brackets().stream()
        .map(turn -> List.copyOf(points.subMap(turn.low(), false, turn.high(), false).values()))
        .filter(between -> !between.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private double errors(ProbedPoint point) {
    return probe.margin(point) / probe.uncertainty(point);
  }

  private boolean contradicts(ProbedPoint point) {
    Map.Entry<Double, ProbedPoint> beside =
        Objects.requireNonNullElse(sure.floorEntry(point.at()), sure.firstEntry());
    return point.holds() != beside.getValue().holds();
  }

  private boolean isSure(ProbedPoint point) {
    return point.trials() == fine.trials();
  }

  private void rerun(ProbedPoint point, long trials) {
    points.remove(point.at());
    probe.at(point.at(), trials).ifPresent(this::keep);
  }

  private void keep(ProbedPoint point) {
    points.put(point.at(), point);
    if (isSure(point)) {
      sure.put(point.at(), point);
    }
  }
}
