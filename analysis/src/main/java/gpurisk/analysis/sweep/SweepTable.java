package gpurisk.analysis.sweep;

import gpurisk.analysis.Findings;
import gpurisk.models.declare.Unit;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberText;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.Assumption;
import gpurisk.scenarios.compile.CompiledScenario;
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
 * @param compiled the one that stands for the whole sweep
 * @param points in grid order
 * @param notes warnings that concern no one point
 */
public record SweepTable(
    SweepGrid sweep, CompiledScenario compiled, List<SweepPoint> points, List<Diagnostic> notes)
    implements Findings {

  /** Returns what each axis measures. */
  public List<Unit> units() {
    CompiledScenario first = sweep.firstPlan();
    return sweep.axes().stream()
        .map(axis -> first.assumption(axis.path()).map(Assumption::unit).orElse(Unit.NUMBER))
        .toList();
  }

  /** Returns one warning for each field that has any, with where it first arose. */
  @Override
  public List<Diagnostic> warnings() {
    List<Diagnostic> warnings = new ArrayList<>(notes);
    warnings.addAll(byField(SweepPoint::warnings));
    return warnings;
  }

  /** Returns why points are impossible, likewise. */
  public List<Diagnostic> errors() {
    return byField(SweepPoint::errors);
  }

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> axes = Figures.of();
    for (SweepAxis axis : sweep.axes()) {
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
    Map<String, Object> figures = Findings.heading(compiled, sweep.evaluator().settings());
    figures.put("sweep", Figures.of("axes", axes, "points", trees));
    figures.put("warnings", Findings.figures(warnings()));
    return figures;
  }

  /** Returns a point's values as they would be typed: "cluster.gpus=512, resale=10%". */
  public String name(int point) {
    List<SweepAxis> axes = sweep.axes();
    return IntStream.range(0, axes.size())
        .mapToObj(a -> axes.get(a).path() + "=" + axes.get(a).formulas().get(sweep.index(point, a)))
        .collect(Collectors.joining(", "));
  }

  private Map<String, Object> figuresAt(int point) {
    Map<String, Object> values = Figures.of();
    for (int a = 0; a < sweep.axes().size(); a++) {
      SweepAxis axis = sweep.axes().get(a);
      values.put(axis.path(), axis.value(sweep.index(point, a)));
    }
    Map<String, Object> figures = Figures.of("values", values);
    points.get(point).addTo(figures);
    return figures;
  }

  private List<Diagnostic> byField(Function<SweepPoint, List<Diagnostic>> kind) {
    Map<String, List<Integer>> where = new LinkedHashMap<>();
    for (int point = 0; point < points.size(); point++) {
      for (String field :
          kind.apply(points.get(point)).stream().map(Diagnostic::field).distinct().toList()) {
        where.computeIfAbsent(field, _ -> new ArrayList<>()).add(point);
      }
    }
    List<Diagnostic> problems = new ArrayList<>();
    where.forEach(
        (field, found) -> {
          for (Diagnostic first : kind.apply(points.get(found.getFirst()))) {
            if (first.field().equals(field)) {
              boolean everywhere = points.stream().allMatch(p -> kind.apply(p).contains(first));
              problems.add(everywhere ? first : at(found, first));
            }
          }
        });
    return problems;
  }

  private Diagnostic at(List<Integer> found, Diagnostic first) {
    int more = found.size() - 1;
    return new Diagnostic(
        first.place(),
        first.field(),
        first.message()
            + " (at "
            + name(found.getFirst())
            + (more == 0 ? "" : "; likewise at " + NumberText.grouped(more) + " more")
            + ")");
  }
}
