package gpurisk.reports.fit;

import gpurisk.records.fit.BomFit;
import gpurisk.records.fit.FaultsFit;
import gpurisk.records.fit.Fit;
import gpurisk.records.fit.FittedRange;
import gpurisk.records.fit.JobsFit;
import gpurisk.records.fit.PricesFit;
import gpurisk.records.fit.SampleSummary;
import gpurisk.records.fit.ValuesFit;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A fit as JSON. A figure that the records can't give is null. */
final class FitFigures {
  private final Map<String, Object> figures = new LinkedHashMap<>();

  private FitFigures() {}

  static Map<String, Object> of(Fit fit) {
    FitFigures own =
        switch (fit) {
          case ValuesFit values -> values(values);
          case PricesFit prices -> prices(prices);
          case FaultsFit faults -> faults(faults);
          case JobsFit jobs -> jobs(jobs);
          case BomFit bom ->
              kind("bom").put("items", bom.items().size()).put("total", bom.total(0.5));
        };
    Fit.Basis basis = fit.basis();
    own.put("skipped", basis.skips().records())
        .put(
            "skips",
            basis.skips().list().stream()
                .map(
                    skip ->
                        new FitFigures()
                            .put("reason", skip.reason())
                            .put("rows", skip.rows())
                            .put("first_line", skip.firstLine())
                            .figures)
                .toList())
        .put("notes", basis.notes())
        .put("yaml", fit.yaml());
    return new FitFigures()
        .put("format", 1)
        .put("fit", own.figures)
        .put(
            "warnings",
            basis.warnings().stream()
                .map(warning -> new FitFigures().put("field", "").put("message", warning).figures)
                .toList())
        .figures;
  }

  private static FitFigures values(ValuesFit fit) {
    return summary("values", fit.summary())
        .put("formula", fit.formula())
        .put(
            "families",
            fit.scatter().candidates().stream()
                .map(
                    family ->
                        new FitFigures()
                            .put("formula", family.formula())
                            .put("weight", family.weight())
                            .put("gap", family.gap())
                            .figures)
                .toList());
  }

  private static FitFigures prices(PricesFit fit) {
    return summary("prices", fit.summary())
        .put("formula", fit.formula())
        .put("months", fit.months().size());
  }

  private static FitFigures faults(FaultsFit fit) {
    FittedRange repair = fit.repairHours();
    return kind("faults")
        .put("faults", fit.rate().events())
        .put("days", fit.days())
        .put("failures_per_1000_node_days", fit.rate().estimate().value())
        .put("failure_shape", fit.shape())
        .put("repair_hours", repair == null ? null : repair.value());
  }

  private static FitFigures jobs(JobsFit fit) {
    FitFigures months = new FitFigures();
    fit.months().forEach(month -> months.put(month.month().toString(), month.mean()));
    return kind("jobs")
        .put("jobs", fit.jobs())
        .put("gpu_hours", fit.gpuHours())
        .put("utilization", fit.utilization())
        .put("utilization_by_month", months.figures)
        .put("node_failures", fit.failures().events());
  }

  private static FitFigures summary(String kind, SampleSummary summary) {
    return kind(kind)
        .put("count", summary.count())
        .put("mean", summary.mean())
        .put("p10", summary.p10())
        .put("p50", summary.p50())
        .put("p90", summary.p90());
  }

  private static FitFigures kind(String kind) {
    return new FitFigures().put("kind", kind);
  }

  private FitFigures put(String key, @Nullable Object value) {
    figures.put(key, value == null ? Double.NaN : value);
    return this;
  }
}
