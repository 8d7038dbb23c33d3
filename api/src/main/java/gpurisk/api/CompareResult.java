package gpurisk.api;

import gpurisk.analysis.compare.OptionRanking;
import gpurisk.reports.compare.CompareReport;
import gpurisk.reports.json.CompareJson;
import java.util.List;

/** The options, ranked by their means. */
public final class CompareResult extends Answer {
  private final OptionRanking found;

  CompareResult(OptionRanking found) {
    super(found.warnings(), () -> CompareJson.COMPARE.tree(found), () -> CompareReport.of(found));
    this.found = found;
  }

  /** Returns two or more options, the best first. Renting all the work is called {@code rent}. */
  public List<RankedOption> ranking() {
    return found.ranking().stream().map(RankedOption::new).toList();
  }
}
