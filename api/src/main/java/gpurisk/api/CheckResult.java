package gpurisk.api;

import gpurisk.analysis.check.CheckFindings;
import gpurisk.problems.Code;
import gpurisk.reports.check.CheckReport;
import gpurisk.reports.json.CheckJson;
import java.util.List;

/** What a valid scenario assumes, and what it leaves out. */
public final class CheckResult extends Answer {
  private final CheckFindings found;

  CheckResult(CheckFindings found) {
    super(found.warnings(), () -> CheckJson.CHECK.tree(found), () -> CheckReport.of(found));
    this.found = found;
  }

  /** Returns the paths of the variables and fields that the scenario gives. */
  public List<String> inputs() {
    return found.register().entries().stream().map(entry -> entry.input().path()).toList();
  }

  /**
   * Returns a percentile of an input, or of its mean over the months.
   *
   * @throws InvalidInputException unless the path is one of {@link #inputs} and the percentage is
   *     from 0 to 100
   */
  public double percentile(String path, int percent) {
    int index = inputs().indexOf(path);
    if (index < 0) {
      throw InvalidInputException.unknown("input", path, inputs());
    }
    if (percent < 0 || percent > 100) {
      throw InvalidInputException.of(
          Code.INVALID_ARGUMENT,
          path,
          "found " + percent + ", but a percentile must be from 0 to 100");
    }
    return found.register().entries().get(index).percentile(percent);
  }

  /** Returns, in sentences, what a defensible scenario includes and this one doesn't. */
  public List<String> leftOut() {
    return List.copyOf(found.scenario().leftOut());
  }
}
