package gpurisk.api;

import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Place;
import gpurisk.records.fit.Fit;
import gpurisk.reports.fit.FitReport;
import gpurisk.reports.json.FitJson;

/** Assumptions for a scenario, drawn from records. */
public final class FitResult extends Answer {
  private final Fit fit;

  FitResult(Fit fit, String file) {
    super(
        fit.basis().warnings().stream()
            .map(text -> new Diagnostic(Code.DOUBTFUL_RECORDS, Place.of(file), "", text))
            .toList(),
        () -> FitJson.FIT.tree(fit),
        () -> FitReport.of(fit));
    this.fit = fit;
  }

  /** Returns the lines to paste into a scenario. */
  public String yaml() {
    return fit.yaml();
  }
}
