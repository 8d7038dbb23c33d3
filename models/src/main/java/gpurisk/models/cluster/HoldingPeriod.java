package gpurisk.models.cluster;

import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.ModelInputs;

/** How long the cluster is held: to the horizon, the end of the term, or an early exit. */
final class HoldingPeriod {
  private final ModelInputs in;

  HoldingPeriod(ModelInputs in) {
    this.in = in;
  }

  /** Returns E, the last month held. */
  Expr lastMonth() {
    return plannedEnd().at(in.months().horizon());
  }

  /** Returns 1 in the months up to E, and 0 after. */
  Expr held() {
    return in.months().month().atMost(plannedEnd());
  }

  /** Returns the exit fee in the month that it is paid, and 0 in the others. */
  Expr exitFee() {
    Expr month = in.months().month();
    return month
        .equalTo(plannedEnd())
        .times(month.below(latest()))
        .times(in.get("contract.exit_fee"));
  }

  /** Returns the last month as it stands at each month's end, so that nothing here sees ahead. */
  private Expr plannedEnd() {
    Expr latest = in.graph().constant(latest());
    if (!in.has("contract.exit_when")) {
      return latest;
    }
    Expr afterNotice = in.months().month().plus(in.whole("contract.notice_months")).min(latest);
    return in.months().lowestSoFar(in.get("contract.exit_when").select(afterNotice, latest));
  }

  private int latest() {
    return Math.min(in.months().horizon(), in.whole("contract.term_months"));
  }
}
