package gpurisk.api;

import gpurisk.analysis.cases.CaseRuns;
import gpurisk.reports.cases.CasesReport;
import gpurisk.reports.json.RunJson;
import java.util.Map;
import java.util.Optional;

/** A run of the base and of every case. */
public final class CasesResult extends Answer {
  private final CaseRuns found;

  CasesResult(CaseRuns found) {
    super(found.warnings(), () -> RunJson.CASES.tree(found), () -> CasesReport.of(found));
    this.found = found;
  }

  /** Returns the run with no case. */
  public Result base() {
    return new Result(found.runs().base());
  }

  /** Returns each case's run, in name order. */
  public Map<String, Result> cases() {
    return found.runs().map(Result::new);
  }

  /**
   * Returns the JSON's word for where the purchase pays back and gains, if the base has one to
   * judge.
   */
  public Optional<String> verdict() {
    return found.verdict().map(CaseRuns.Verdict::key);
  }
}
