package gpurisk.analysis.sweep;

import gpurisk.analysis.Estimate;
import gpurisk.analysis.Result;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.analysis.run.RunResult;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The finished figures of one point of a sweep. It holds no tally or plan, so thousands fit in a
 * small heap.
 *
 * @param payback the chance of payback within the horizon
 * @param errors why the point is impossible, in which case it has nothing else
 */
public record Point(
    List<Spread> outputs,
    Optional<Estimate> payback,
    Optional<Recommendation> checkpoint,
    List<Problem> warnings,
    List<Problem> errors) {

  public static Point of(RunResult run) {
    return new Point(
        run.outputs().stream().map(Spread::of).toList(),
        run.payback().map(payback -> new Estimate(payback.probability(), payback.error())),
        run.checkpoint(),
        run.warnings(),
        List.of());
  }

  public static Point impossible(List<Problem> errors) {
    return new Point(List.of(), Optional.empty(), Optional.empty(), List.of(), errors);
  }

  public boolean isPossible() {
    return errors.isEmpty();
  }

  public Optional<Spread> output(String name) {
    return outputs.stream().filter(output -> output.name().equals(name)).findFirst();
  }

  /** Adds its figures, at the paths where a run has them. */
  void addTo(Map<String, Object> figures) {
    if (!isPossible()) {
      figures.put("errors", Result.figures(errors));
      return;
    }
    Map<String, Object> byName = Figures.of();
    outputs.forEach(output -> byName.put(output.name(), output.figures()));
    figures.put("outputs", byName);
    payback.ifPresent(
        chance ->
            figures.put(
                "payback", Figures.of("probability", chance.value(), "error", chance.error())));
    checkpoint.ifPresent(advice -> figures.put("checkpoint", advice.figures()));
    figures.put("warnings", Result.figures(warnings));
  }
}
