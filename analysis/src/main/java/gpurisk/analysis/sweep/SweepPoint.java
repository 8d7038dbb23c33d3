package gpurisk.analysis.sweep;

import gpurisk.analysis.Findings;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.Estimate;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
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
public record SweepPoint(
    List<BriefSummary> outputs,
    Optional<Estimate> payback,
    Optional<Recommendation> checkpoint,
    List<Diagnostic> warnings,
    List<Diagnostic> errors) {

  public static SweepPoint of(RunSummary run) {
    return new SweepPoint(
        run.outputs().stream().map(BriefSummary::of).toList(),
        run.payback().map(payback -> new Estimate(payback.probability(), payback.error())),
        run.checkpoint(),
        run.warnings(),
        List.of());
  }

  public static SweepPoint impossible(List<Diagnostic> errors) {
    return new SweepPoint(List.of(), Optional.empty(), Optional.empty(), List.of(), errors);
  }

  public boolean isPossible() {
    return errors.isEmpty();
  }

  public Optional<BriefSummary> output(String name) {
    return outputs.stream().filter(output -> output.name().equals(name)).findFirst();
  }

  /** Adds its figures, at the paths where a run has them. */
  void addTo(Map<String, Object> figures) {
    if (!isPossible()) {
      figures.put("errors", Findings.figures(errors));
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
    figures.put("warnings", Findings.figures(warnings));
  }
}
