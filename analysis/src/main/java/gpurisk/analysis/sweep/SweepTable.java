package gpurisk.analysis.sweep;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.Unit;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberText;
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
 * @param scenario the one that stands for the whole sweep
 * @param units what each axis measures
 * @param points in grid order
 * @param notes warnings that concern no one point
 */
public record SweepTable(
    ScenarioFacts scenario,
    RunSettings settings,
    SweepGrid grid,
    List<Unit> units,
    List<SweepPoint> points,
    List<Diagnostic> notes)
    implements Findings {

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

  /** Returns a point's values as they would be typed: "cluster.gpus=512, resale=10%". */
  public String name(int point) {
    List<SweepAxis> axes = grid.axes();
    return IntStream.range(0, axes.size())
        .mapToObj(a -> axes.get(a).path() + "=" + axes.get(a).formulas().get(grid.index(point, a)))
        .collect(Collectors.joining(", "));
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
    return first.followedBy(
        " (at "
            + name(found.getFirst())
            + (more == 0 ? "" : "; likewise at " + NumberText.grouped(more) + " more")
            + ")");
  }
}
