package gpurisk.analysis.sweep;

import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.models.declare.Unit;

/** The little that a sweep keeps of one output at one point. */
public record BriefSummary(
    String name, String label, Unit unit, Estimate mean, Estimate p10, Estimate p50, Estimate p90) {
  static BriefSummary of(OutputSummary outcome) {

    return new BriefSummary(
        outcome.name(),
        outcome.output().label(),
        outcome.output().unit(),
        outcome.mean(),
        outcome.percentile(10),
        outcome.percentile(50),
        outcome.percentile(90));
  }
}
