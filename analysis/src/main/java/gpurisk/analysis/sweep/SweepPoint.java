package gpurisk.analysis.sweep;

import gpurisk.analysis.Evaluation;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.trials.Estimate;
import gpurisk.problems.Diagnostic;
import java.util.List;
import java.util.Optional;

/**
 * The finished figures of one point of a sweep. It holds no tally or graph, so thousands fit in a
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

  public static SweepPoint of(Evaluation run) {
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
}
