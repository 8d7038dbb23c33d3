package gpurisk.models.cluster;

import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;

/**
 * When a pool is held: in the months after S, its order, through E. Whatever is monthly here stands
 * as it does at that month's end and sees nothing later, so a rule may depend on what earlier
 * months gave.
 */
final class HoldingPeriod {
  private final PoolInputs in;

  HoldingPeriod(PoolInputs in) {
    this.in = in;
  }

  boolean hasRule() {
    return in.has("cluster.buy_when");
  }

  /** Returns the first month in which it can be ordered. */
  int earliest() {
    return in.isFirst() ? 0 : Math.max(in.whole("cluster.month"), hasRule() ? 1 : 0);
  }

  /** Returns how many months its life and its contract allow. */
  int longest() {
    int term = in.whole("contract.term_months");
    return in.isFirst() ? term : Math.min(term, in.whole("cluster.life_months"));
  }

  /** Returns S, or a month past the horizon while there is no order. */
  Expr start() {
    Months months = in.months();
    int never = months.horizon() + 1;
    int earliest = earliest();
    Expr start = constant(earliest);
    if (hasRule()) {
      Expr tested =
          in.graph()
              .series(months.horizon(), m -> m >= earliest && m < months.horizon() ? m : never);
      start = months.lowestSoFar(in.get("cluster.buy_when").select(tested, constant(never)));
    }
    return hasGpus().select(start, constant(never));
  }

  /** Returns 1 if it is ordered in month 0. */
  Expr startsAtOnce() {
    return earliest() == 0 ? hasGpus() : constant(0);
  }

  /** Returns 1 once the order is settled, which for a set month is from the start. */
  Expr committed() {
    return start().atMost(constant(in.months().horizon()));
  }

  /** Returns 1 if it is ever ordered. */
  Expr ordered() {
    return committed().at(in.months().horizon());
  }

  /** Returns a month, or never while there is no order. */
  Expr orNever(Expr month) {
    return committed().select(month, constant(Double.POSITIVE_INFINITY));
  }

  /** Returns the months since the order. */
  Expr age() {
    return month().minus(start()).max(0);
  }

  /** Returns E, the last month held. It is the horizon for a pool that is never ordered. */
  Expr lastMonth() {
    return plannedEnd().at(in.months().horizon());
  }

  /** Returns a value as it is in month E. */
  Expr atEnd(Expr x) {
    return x.monthly() ? in.months().when(x, ending()) : x;
  }

  /** Returns 1 in the months after S through E. */
  Expr held() {
    return unexpired().times(start().below(month()));
  }

  /** Returns 1 in every month through E. */
  Expr unexpired() {
    return month().atMost(plannedEnd());
  }

  /** Returns 1 in month E alone. */
  Expr ending() {
    return month().equalTo(plannedEnd());
  }

  /** Returns the exit fee in the month that it is paid, and 0 in the others. */
  Expr exitFee() {
    return ending().times(month().below(latest())).times(in.get("contract.exit_fee"));
  }

  /** Returns E as it stands. */
  Expr plannedEnd() {
    Expr latest = latest();
    if (!in.has("contract.exit_when")) {
      return latest;
    }
    Expr afterNotice = month().plus(in.whole("contract.notice_months")).min(latest);
    return in.months()
        .lowestSoFar(
            in.get("contract.exit_when")
                .select(start().below(month()).select(afterNotice, latest), latest));
  }

  private Expr latest() {
    int horizon = in.months().horizon();
    return longest() >= horizon ? constant(horizon) : start().plus(longest()).min(horizon);
  }

  private Expr hasGpus() {
    return in.isFirst() ? constant(1) : in.get("cluster.gpus").above(0);
  }

  private Expr month() {
    return in.months().month();
  }

  private Expr constant(double value) {
    return in.graph().constant(value);
  }
}
