package gpurisk.analysis.trials;

import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.Unit;
import gpurisk.scenarios.Figures;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** What the trials gave for one output. */
public record OutputSummary(CompiledOutput output, Summary summary) {
  public String name() {
    return output.name();
  }

  public boolean isProbability() {
    return output.unit() == Unit.TRUTH;
  }

  public double meanError() {
    return isProbability()
        ? Summary.shareError(summary.mean(), summary.count())
        : summary.meanError();
  }

  /** Returns a percentile's key in JSON, such as p90 or p2_5. */
  public static String key(double percent) {
    return "p" + BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString().replace('.', '_');
  }

  /** Returns the mean, P10, P50 and P90. */
  public Map<String, Object> briefFigures() {
    return Figures.of(
        "mean",
        summary.mean(),
        "p10",
        summary.percentile(10),
        "p50",
        summary.percentile(50),
        "p90",
        summary.percentile(90));
  }

  public Map<String, Object> figures(List<Double> percentiles) {
    Map<String, Object> figures =
        Figures.of(
            "mean", summary.mean(), "sd", summary.sd(), "min", summary.min(), "max", summary.max());
    percentiles.forEach(percent -> figures.put(key(percent), summary.percentile(percent)));
    figures.put("mean_below_p10", summary.meanBelowP10());
    figures.put("mean_above_p90", summary.meanAboveP90());
    figures.put(
        "error",
        Figures.of(
            "mean",
            meanError(),
            "p10",
            summary.percentileError(10),
            "p50",
            summary.percentileError(50),
            "p90",
            summary.percentileError(90)));
    return figures;
  }
}
