package gpurisk.api;

import gpurisk.analysis.compare.RankingByCase;
import gpurisk.reports.compare.CompareCasesReport;
import gpurisk.reports.json.CompareJson;
import java.util.Map;

/** The options, ranked in the base and in every case. */
public final class CompareCasesResult extends Answer {
  private final RankingByCase found;

  CompareCasesResult(RankingByCase found) {
    super(
        found.warnings(), () -> CompareJson.CASES.tree(found), () -> CompareCasesReport.of(found));
    this.found = found;
  }

  /** Returns the ranking with no case. */
  public CompareResult base() {
    return new CompareResult(found.rankings().base());
  }

  /** Returns each case's ranking, in name order. */
  public Map<String, CompareResult> cases() {
    return found.rankings().map(CompareResult::new);
  }
}
