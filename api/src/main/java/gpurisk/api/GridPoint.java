package gpurisk.api;

import gpurisk.analysis.sweep.BriefSummary;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepPoint;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.analysis.trials.Estimate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** One point of a sweep. An impossible one has its errors, and no figures. */
public final class GridPoint {
  private final SweepTable table;
  private final int index;

  GridPoint(SweepTable table, int index) {
    this.table = table;
    this.index = index;
  }

  /** Returns each axis's formula here, by its path. */
  public Map<String, String> values() {
    Map<String, String> values = new LinkedHashMap<>();
    List<SweepAxis> axes = table.grid().axes();
    for (int axis = 0; axis < axes.size(); axis++) {
      values.put(
          axes.get(axis).path(), axes.get(axis).formulas().get(table.grid().index(index, axis)));
    }
    return Collections.unmodifiableMap(values);
  }

  /** Returns an output's mean, if this point has the output. */
  public OptionalDouble mean(String output) {
    return value(point().output(output).map(BriefSummary::mean));
  }

  /** Returns an output's P10, if this point has the output. */
  public OptionalDouble p10(String output) {
    return value(point().output(output).map(BriefSummary::p10));
  }

  /** Returns an output's P50, if this point has the output. */
  public OptionalDouble p50(String output) {
    return value(point().output(output).map(BriefSummary::p50));
  }

  /** Returns an output's P90, if this point has the output. */
  public OptionalDouble p90(String output) {
    return value(point().output(output).map(BriefSummary::p90));
  }

  /** Returns the chance of payback within the horizon, if there is a purchase to pay back. */
  public OptionalDouble paybackProbability() {
    return value(point().payback());
  }

  /** Returns why it is impossible, or nothing. */
  public List<Problem> errors() {
    return Problem.all(point().errors());
  }

  private SweepPoint point() {
    return table.points().get(index);
  }

  private static OptionalDouble value(Optional<Estimate> figure) {
    return figure.stream().mapToDouble(Estimate::value).findFirst();
  }
}
