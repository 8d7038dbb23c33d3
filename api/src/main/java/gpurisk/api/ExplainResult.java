package gpurisk.api;

import gpurisk.analysis.explain.Explanation;
import gpurisk.reports.explain.ExplainReport;
import gpurisk.reports.json.ExplainJson;
import java.util.Optional;
import java.util.OptionalLong;

/** What the trials that meet a test have in common. {@link #number} gives each input's figures. */
public final class ExplainResult extends Answer {
  private final Explanation found;

  ExplainResult(Explanation found) {
    super(found.warnings(), () -> ExplainJson.EXPLAIN.tree(found), () -> ExplainReport.of(found));
    this.found = found;
  }

  /** Returns the share of trials that meet the test. */
  public double share() {
    return found.share().value();
  }

  /** Returns their simplest description in words, if they have one. */
  public Optional<String> rule() {
    return found.rule().map(new ExplainReport(found)::rule);
  }

  /** Returns the number, from 1, of a typical one, unless no trial meets the test. */
  public OptionalLong typicalTrial() {
    return found.typicalTrial();
  }
}
