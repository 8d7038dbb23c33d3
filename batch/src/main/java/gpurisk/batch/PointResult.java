package gpurisk.batch;

import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.sweep.SweepPoint;
import gpurisk.engine.tally.TallySnapshot;
import gpurisk.problems.Diagnostic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What some of one point's trials gave. */
sealed interface PointResult {
  /** A sweep's point, with all its trials in. */
  record Finished(SweepPoint point) implements PointResult {}

  /**
   * Trials that were refused.
   *
   * @param from where they began: the earliest refusal is the one that a single process would give
   */
  record Failed(long from, List<Diagnostic> problems) implements PointResult {}

  /**
   * Trials that others will be added to. Figures are kept by name, so that a release with other
   * outputs or fields can still tell which is which.
   *
   * @param totals by path in the JSON, such as outputs.tco
   * @param clamped by the field's path
   * @param advice in the finished piece that has the first trials, so that a merge draws nothing
   */
  record Counted(
      long trials,
      Map<String, TallySnapshot> totals,
      Map<String, Long> clamped,
      Optional<Recommendation> advice)
      implements PointResult {
    private Counted plus(Counted other) {
      if (!totals.keySet().equals(other.totals.keySet())) {
        throw new IllegalArgumentException("the pieces have different outputs");
      }
      Map<String, TallySnapshot> both = new LinkedHashMap<>(totals);
      other.totals.forEach((path, more) -> both.merge(path, more, TallySnapshot::plus));
      Map<String, Long> counts = new TreeMap<>(clamped);
      other.clamped.forEach((path, more) -> counts.merge(path, more, Long::sum));
      return new Counted(trials + other.trials, both, counts, advice.or(other::advice));
    }
  }

  /**
   * Joins two pieces of one point, in either order.
   *
   * @throws IllegalArgumentException if they can't be of one point
   */
  static PointResult join(PointResult a, PointResult b) {
    if (a instanceof Finished || b instanceof Finished) {
      throw new IllegalArgumentException("a finished point has a second piece");
    }
    if (a instanceof Counted one && b instanceof Counted other) {
      return one.plus(other);
    }
    return a instanceof Failed one && !(b instanceof Failed other && other.from < one.from) ? a : b;
  }
}
