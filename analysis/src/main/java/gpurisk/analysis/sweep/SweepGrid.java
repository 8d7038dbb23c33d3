package gpurisk.analysis.sweep;

import gpurisk.analysis.Evaluator;
import gpurisk.problems.BadInput;
import gpurisk.problems.NumberText;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.read.Overrides;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A grid of variants of one study, which share their draws. The last axis changes fastest. With no
 * axes there is one point, the study itself.
 */
public record SweepGrid(Evaluator evaluator, List<SweepAxis> axes) {
  public static final int MOST_POINTS = 100_000;

  public SweepGrid {
    Set<String> paths = new HashSet<>();
    long points = 1;
    for (SweepAxis axis : axes) {
      if (!paths.add(axis.path())) {
        throw new BadInput(SweepAxis.FLAG, Spelling.quoted(axis.path()) + " is varied twice");
      }
      points *= axis.size();
      if (points > MOST_POINTS) {
        throw new BadInput(
            SweepAxis.FLAG,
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

  public Evaluator at(int point) {
    Overrides overrides = evaluator.overrides();
    for (int axis = 0; axis < axes.size(); axis++) {
      SweepAxis each = axes.get(axis);
      overrides =
          overrides.with(SweepAxis.FLAG, each.path(), each.formulas().get(index(point, axis)));
    }
    return evaluator.with(overrides);
  }

  /**
   * Returns the plan that stands for the whole sweep: the study's own, or the first possible
   * point's if the study needs an axis to complete it.
   *
   * @throws BadInput if no point compiles, which is a mistake in the scenario or in a path
   */
  public CompiledScenario plan() {
    if (axes.isEmpty()) {
      return evaluator.plan();
    }
    CompiledScenario first = firstPlan();
    return compiled(evaluator).orElse(first);
  }

  /** Returns the first possible point's plan, which has every path that is varied. */
  CompiledScenario firstPlan() {
    return firstCompiled(IntStream.range(0, size())).orElseGet(() -> at(0).plan());
  }

  /** Returns the hash of a plan for each value that reads a data file, and so reads them all. */
  public List<String> dataHashes() {
    List<String> hashes = new ArrayList<>();
    for (int a = 0; a < axes.size(); a++) {
      for (int v = 0; v < axes.get(a).size(); v++) {
        int axis = a;
        int value = v;
        if (axes.get(axis).number(value).isEmpty()) {
          firstCompiled(IntStream.range(0, size()).filter(point -> index(point, axis) == value))
              .ifPresent(compiled -> hashes.add(compiled.identity().sha256()));
        }
      }
    }
    return hashes;
  }

  private Optional<CompiledScenario> firstCompiled(IntStream points) {
    return points.mapToObj(this::at).flatMap(point -> compiled(point).stream()).findFirst();
  }

  /** No trial is run from such a plan, so it skips any search for the best interval. */
  private static Optional<CompiledScenario> compiled(Evaluator variant) {
    try {
      return Optional.of(variant.scenario().plan(variant.overrides()));
    } catch (BadInput reportedInItsRow) {
      return Optional.empty();
    }
  }

  private int stride(int axis) {
    int stride = 1;
    for (SweepAxis later : axes.subList(axis + 1, axes.size())) {
      stride *= later.size();
    }
    return stride;
  }
}
