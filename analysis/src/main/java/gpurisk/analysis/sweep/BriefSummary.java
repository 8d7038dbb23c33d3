package gpurisk.analysis.sweep;

import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.Unit;
import gpurisk.scenarios.Figures;
import java.util.Map;

/** The little that a sweep keeps of one output at one point. */
public record BriefSummary(
    String name, String label, Unit unit, Estimate mean, Estimate p10, Estimate p50, Estimate p90) {
  static BriefSummary of(OutputSummary outcome) {
    Summary summary = outcome.summary();
    return new BriefSummary(
        outcome.name(),
        outcome.output().label(),
        outcome.output().unit(),
        new Estimate(summary.mean(), outcome.meanError()),
        percentile(summary, 10),
        percentile(summary, 50),
        percentile(summary, 90));
  }

  Map<String, Object> figures() {
    return Figures.of(
        "mean", mean.value(),
        "p10", p10.value(),
        "p50", p50.value(),
        "p90", p90.value(),
        "error",
            Figures.of(
                "mean", mean.error(), "p10", p10.error(), "p50", p50.error(), "p90", p90.error()));
  }

  private static Estimate percentile(Summary summary, double percent) {
    return new Estimate(summary.percentile(percent), summary.percentileError(percent));
  }
}
