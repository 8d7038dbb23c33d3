package gpurisk.analysis.sweep;

import gpurisk.problems.Code;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.read.Overrides;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Every combination of some values. The last axis changes fastest. With no axes there is one point.
 */
public record SweepGrid(List<SweepAxis> axes) {
  public static final int MOST_POINTS = 100_000;

  public SweepGrid {
    Set<String> paths = new HashSet<>();
    long points = 1;
    for (SweepAxis axis : axes) {
      if (!paths.add(axis.path())) {
        throw Parameter.VARY.refuse(
            Code.CONFLICTING_ARGUMENTS, Spelling.quoted(axis.path()) + " is varied twice");
      }
      points *= axis.size();
      if (points > MOST_POINTS) {
        throw Parameter.VARY.refuse(
            Code.LIMIT_EXCEEDED,
            "the grid has more points than the limit of " + NumberText.grouped(MOST_POINTS));
      }
    }
  }

  public int size() {
    return stride(-1);
  }

  /** Returns which of an axis's values a point has. */
  public int index(int point, int axis) {
    return point / stride(axis) % axes.get(axis).size();
  }

  /** Lays a point's values over some other overrides. */
  public Overrides at(int point, Overrides others) {
    Overrides overrides = others;
    for (int axis = 0; axis < axes.size(); axis++) {
      SweepAxis each = axes.get(axis);
      overrides =
          overrides.with(
              Parameter.VARY.place(), each.path(), each.formulas().get(index(point, axis)));
    }
    return overrides;
  }

  /** Returns a point's values by their paths: a number, or else its formula. */
  public Map<String, Object> values(int point) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (int axis = 0; axis < axes.size(); axis++) {
      values.put(axes.get(axis).path(), axes.get(axis).value(index(point, axis)));
    }
    return values;
  }

  private int stride(int axis) {
    int stride = 1;
    for (SweepAxis later : axes.subList(axis + 1, axes.size())) {
      stride *= later.size();
    }
    return stride;
  }
}
