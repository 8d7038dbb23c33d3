package gpurisk.api;

import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.reports.json.SensitivityJson;
import gpurisk.reports.sensitivity.SensitivityReport;
import java.util.List;

/** What drives one output. */
public final class SensitivityResult extends Answer {
  private final DriverRanking found;

  SensitivityResult(DriverRanking found) {
    super(
        found.warnings(),
        () -> SensitivityJson.SENSITIVITY.tree(found),
        () -> SensitivityReport.of(found));
    this.found = found;
  }

  /** Returns the output with every input uncertain. */
  public Output output() {
    return new Output(found.outcome());
  }

  /** Returns the uncertain inputs, the largest total index first. */
  public List<Driver> drivers() {
    return found.inputs().stream().map(Driver::new).toList();
  }
}
