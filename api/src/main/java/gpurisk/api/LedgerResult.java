package gpurisk.api;

import gpurisk.analysis.ledger.LedgerFindings;
import gpurisk.reports.json.LedgerJson;
import gpurisk.reports.ledger.LedgerReport;
import java.util.OptionalLong;

/**
 * One future's ledger. {@link #number} reads its figures, such as {@code ledger.outputs.npv} or
 * {@code ledger.months.12.cash}.
 */
public final class LedgerResult extends Answer {
  private final OptionalLong trial;

  LedgerResult(LedgerFindings found) {
    super(found.warnings(), () -> LedgerJson.LEDGER.tree(found), () -> LedgerReport.of(found));
    trial = found.basis().trial();
  }

  /** Returns the trial's number, from 1. The single guess has none. */
  public OptionalLong trial() {
    return trial;
  }
}
