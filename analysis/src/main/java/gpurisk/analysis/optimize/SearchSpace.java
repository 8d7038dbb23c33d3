package gpurisk.analysis.optimize;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.sweep.SpacedValues;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepGrid;
import gpurisk.models.declare.Unit;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.read.Overrides;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/** The values that may be chosen. A point is an index into each axis. */
public record SearchSpace(List<SweepAxis> axes) {
  public static final int MOST_AXES = 10;

  /** A range with fewer whole numbers than this was meant to take fractions, even of a count. */
  private static final int ENOUGH_COUNTS = 8;

  /**
   * Reads the axes. A range with no step keeps to whole numbers where the scenario takes no others.
   */
  static SearchSpace of(List<String> typed, Evaluator evaluator) {
    List<SweepAxis> axes = new ArrayList<>();
    for (String text : typed) {
      SweepAxis axis = SweepAxis.parseAny(text);
      if (axes.stream().anyMatch(other -> other.path().equals(axis.path()))) {
        throw Parameter.VARY.refuse(
            Code.CONFLICTING_ARGUMENTS, Spelling.quoted(axis.path()) + " is varied twice");
      }
      axes.add(axis);
    }
    if (axes.size() > MOST_AXES) {
      throw Parameter.VARY.refuse(
          Code.LIMIT_EXCEEDED, "found " + axes.size() + " paths; the limit is " + MOST_AXES);
    }
    SearchSpace given = new SearchSpace(List.copyOf(axes));
    return new SearchSpace(
        IntStream.range(0, axes.size())
            .mapToObj(axis -> given.wholeIfNeeded(axis, evaluator))
            .toList());
  }

  /** Returns the number of points, which may be beyond a long. */
  double size() {
    return axes.stream().mapToDouble(SweepAxis::size).reduce(1, (a, b) -> a * b);
  }

  boolean isContinuous(int axis) {
    return axes.get(axis).range().filter(SpacedValues::isContinuous).isPresent();
  }

  /** Lays a point's values over some other overrides. */
  Overrides at(List<Integer> point, Overrides others) {
    Overrides overrides = others;
    for (int axis = 0; axis < axes.size(); axis++) {
      overrides =
          overrides.with(
              Parameter.VARY.place(),
              axes.get(axis).path(),
              axes.get(axis).formulas().get(point.get(axis)));
    }
    return overrides;
  }

  /** Returns a point's values by their paths: a number, or else its formula. */
  public Map<String, Object> values(List<Integer> point) {
    Map<String, Object> values = new LinkedHashMap<>();
    IntStream.range(0, axes.size())
        .forEach(axis -> values.put(axes.get(axis).path(), axes.get(axis).value(point.get(axis))));
    return values;
  }

  /** Returns a point with another index on one axis, or the nearest that the axis has. */
  List<Integer> with(List<Integer> point, int axis, long index) {
    List<Integer> moved = new ArrayList<>(point);
    moved.set(axis, Math.clamp(index, 0, axes.get(axis).size() - 1));
    return List.copyOf(moved);
  }

  /** Returns the point at a place in the unit cube. */
  List<Integer> point(double[] place) {
    return IntStream.range(0, axes.size())
        .mapToObj(
            axis ->
                Math.clamp(
                    (long) (place[axis] * axes.get(axis).size()), 0, axes.get(axis).size() - 1))
        .toList();
  }

  double[] place(List<Integer> point) {
    return IntStream.range(0, axes.size())
        .mapToDouble(axis -> (point.get(axis) + 0.5) / axes.get(axis).size())
        .toArray();
  }

  /**
   * Returns every point if there are not many more than this, and otherwise so many spread evenly,
   * with the two far corners.
   */
  List<List<Integer>> spread(int count) {
    if (size() <= 2 * count) {
      SweepGrid grid = new SweepGrid(axes);
      return IntStream.range(0, grid.size())
          .mapToObj(
              point ->
                  IntStream.range(0, axes.size())
                      .mapToObj(axis -> grid.index(point, axis))
                      .toList())
          .toList();
    }
    SobolSequenceGenerator sobol = new SobolSequenceGenerator(axes.size());
    return Stream.concat(
            Stream.generate(sobol::nextVector).limit(count).map(this::point),
            Stream.of(axes.stream().map(axis -> axis.size() - 1).toList()))
        .distinct()
        .toList();
  }

  private SweepAxis wholeIfNeeded(int index, Evaluator evaluator) {
    SweepAxis axis = axes.get(index);
    Function<String, Overrides> at =
        formula ->
            othersAtMiddle(index, evaluator.overrides())
                .with(Parameter.VARY.place(), axis.path(), formula);
    Function<String, Set<String>> mistaken =
        at.andThen(overrides -> mistakenFields(evaluator, overrides));
    return axis.range()
        .filter(SpacedValues::isContinuous)
        .flatMap(SpacedValues::wholeNumbers)
        .map(whole -> new SweepAxis(axis.path(), whole))
        .filter(
            whole -> {
              double value = whole.number((whole.size() - 1) / 2).orElseThrow();
              String fraction = Double.toString(value + 0.375);
              return !mistaken.apply(Double.toString(value)).containsAll(mistaken.apply(fraction))
                  || (whole.size() >= ENOUGH_COUNTS
                      && isCount(evaluator, at.apply(fraction), value + 0.375));
            })
        .orElse(axis);
  }

  /** Holds the other axes near their middles, at a whole number if they have one. */
  private Overrides othersAtMiddle(int except, Overrides given) {
    SearchSpace others =
        new SearchSpace(
            axes.stream()
                .filter(axis -> !axis.path().equals(axes.get(except).path()))
                .map(
                    axis ->
                        axis.range()
                            .filter(SpacedValues::isContinuous)
                            .flatMap(SpacedValues::wholeNumbers)
                            .map(whole -> new SweepAxis(axis.path(), whole))
                            .orElse(axis))
                .toList());
    return others.at(others.axes.stream().map(axis -> axis.size() / 2).toList(), given);
  }

  /**
   * Returns the fields that hold the wrong kind of thing, as a fraction is for a number of months.
   */
  private static Set<String> mistakenFields(Evaluator evaluator, Overrides overrides) {
    try {
      evaluator.scenario().compile(overrides);
      return Set.of();
    } catch (BadInput refusal) {
      return refusal.problems().stream()
          .filter(
              problem ->
                  problem.code() == Code.INVALID_VALUE || problem.code() == Code.INVALID_CALL)
          .map(Diagnostic::field)
          .collect(Collectors.toSet());
    }
  }

  /** Tells whether a value stands in a field that counts things, such as GPUs. */
  private static boolean isCount(Evaluator evaluator, Overrides overrides, double value) {
    try {
      return evaluator.scenario().compile(overrides).assumptions().stream()
          .anyMatch(
              input ->
                  input.unit() == Unit.COUNT
                      && input.value().bounds().low() == value
                      && input.value().bounds().high() == value);
    } catch (BadInput refusal) {
      return false;
    }
  }
}
