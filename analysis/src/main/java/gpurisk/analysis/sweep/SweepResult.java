package gpurisk.analysis.sweep;

import gpurisk.analysis.Result;
import gpurisk.models.Unit;
import gpurisk.scenarios.Assumption;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.Problem;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A sweep's figures.
 *
 * @param plan the one that stands for the whole sweep
 * @param points in grid order
 * @param notes warnings that concern no one point
 */
public record SweepResult(Sweep sweep, Plan plan, List<Point> points, List<Problem> notes)
    implements Result {

  /** Returns what each axis measures. */
  public List<Unit> units() {
    Plan first = sweep.firstPlan();
    return sweep.axes().stream()
        .map(axis -> first.assumption(axis.path()).map(Assumption::unit).orElse(Unit.NUMBER))
        .toList();
  }

  /** Returns one warning for each field that has any, with where it first arose. */
  @Override
  public List<Problem> warnings() {
    List<Problem> warnings = new ArrayList<>(notes);
    warnings.addAll(byField(Point::warnings));
    return warnings;
  }

  /** Returns why points are impossible, likewise. */
  public List<Problem> errors() {
    return byField(Point::errors);
  }

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> axes = Figures.of();
    for (Axis axis : sweep.axes()) {
      axes.put(axis.path(), IntStream.range(0, axis.size()).mapToObj(axis::value).toList());
    }
    // A point's tree is several times its size, so each is made only when it is read.
    List<Object> trees =
        new AbstractList<>() {
          @Override
          public Object get(int point) {
            return figuresAt(point);
          }

          @Override
          public int size() {
            return points.size();
          }
        };
    Map<String, Object> figures = Result.heading(plan, sweep.study().settings());
    figures.put("sweep", Figures.of("axes", axes, "points", trees));
    figures.put("warnings", Result.figures(warnings()));
    return figures;
  }

  /** Returns a point's values as they would be typed: "cluster.gpus=512, resale=10%". */
  public String name(int point) {
    List<Axis> axes = sweep.axes();
    return IntStream.range(0, axes.size())
        .mapToObj(a -> axes.get(a).path() + "=" + axes.get(a).formulas().get(sweep.index(point, a)))
        .collect(Collectors.joining(", "));
  }

  private Map<String, Object> figuresAt(int point) {
    Map<String, Object> values = Figures.of();
    for (int a = 0; a < sweep.axes().size(); a++) {
      Axis axis = sweep.axes().get(a);
      values.put(axis.path(), axis.value(sweep.index(point, a)));
    }
    Map<String, Object> figures = Figures.of("values", values);
    points.get(point).addTo(figures);
    return figures;
  }

  private List<Problem> byField(Function<Point, List<Problem>> kind) {
    Map<String, List<Integer>> where = new LinkedHashMap<>();
    for (int point = 0; point < points.size(); point++) {
      for (String field :
          kind.apply(points.get(point)).stream().map(Problem::field).distinct().toList()) {
        where.computeIfAbsent(field, _ -> new ArrayList<>()).add(point);
      }
    }
    List<Problem> problems = new ArrayList<>();
    where.forEach(
        (field, found) -> {
          for (Problem first : kind.apply(points.get(found.getFirst()))) {
            if (first.field().equals(field)) {
              boolean everywhere = points.stream().allMatch(p -> kind.apply(p).contains(first));
              problems.add(everywhere ? first : at(found, first));
            }
          }
        });
    return problems;
  }

  private Problem at(List<Integer> found, Problem first) {
    int more = found.size() - 1;
    return new Problem(
        first.place(),
        first.field(),
        first.message()
            + " (at "
            + name(found.getFirst())
            + (more == 0 ? "" : "; likewise at " + Numbers.grouped(more) + " more")
            + ")");
  }
}
