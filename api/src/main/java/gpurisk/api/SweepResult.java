package gpurisk.api;

import gpurisk.analysis.sweep.SweepTable;
import gpurisk.reports.json.SweepJson;
import gpurisk.reports.sweep.SweepReport;
import java.util.List;
import java.util.stream.IntStream;

/** A sweep's figures. It goes on past an impossible point, so look at {@link #errors}. */
public final class SweepResult extends Answer {
  private final SweepTable found;

  SweepResult(SweepTable found) {
    super(found.warnings(), () -> SweepJson.SWEEP.tree(found), () -> SweepReport.of(found));
    this.found = found;
  }

  /** Returns the points in grid order. */
  public List<GridPoint> points() {
    return IntStream.range(0, found.points().size())
        .mapToObj(index -> new GridPoint(found, index))
        .toList();
  }

  /** Returns why points are impossible: once for each field, with where it first arose. */
  public List<Problem> errors() {
    return Problem.all(found.errors());
  }
}
