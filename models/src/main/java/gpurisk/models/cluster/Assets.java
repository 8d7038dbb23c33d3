package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.LineItems;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What one pool buys, how that is written off, and what it sells for. */
record Assets(PoolInputs in, HoldingPeriod holding) {
  List<String> items() {
    return in.items("capex");
  }

  Expr total() {
    return sum(this::spent);
  }

  /** Returns an item's cost, or 0 in a trial in which it never falls due. */
  Expr spent(String item) {
    return upFront(item).plus(due(List.of(item)).total(in.months()));
  }

  /** Returns the capex paid before month 1. */
  Expr upFront() {
    return sum(this::upFront);
  }

  Expr upFront(String item) {
    return isUpFront(item)
        ? LineItems.cost(in, item).at(1).times(holding.startsAtOnce())
        : in.graph().constant(0);
  }

  /** Returns the capex due in each month from 1. */
  FactoredSum due(List<String> items) {
    List<FactoredSum> due =
        items.stream()
            .filter(item -> !isUpFront(item))
            .map(
                item ->
                    FactoredSum.of(LineItems.cost(in, item))
                        .times(in.months().month().equalTo(dueMonth(item))))
            .toList();
    FactoredSum sum = FactoredSum.sum(in.graph(), due);
    return due.isEmpty() ? sum : sum.times(FactoredSum.whole(holding.unexpired()));
  }

  /** Returns the capex paid by the end of each month. */
  Expr paidSoFar() {
    return paidSoFar(upFront(), items());
  }

  /** Returns each month's straight-line depreciation, which starts in the month after payment. */
  FactoredSum depreciation(List<String> items) {
    int life = in.whole("tax.depreciation_months");
    Expr month = in.months().month();
    List<FactoredSum> amounts = new ArrayList<>();
    for (String item : items) {
      Expr cost = LineItems.cost(in, item);
      Expr share =
          dueMonth(item)
              .below(month)
              .times(month.atMost(dueMonth(item).plus(life)))
              .times(1.0 / life);
      amounts.add(FactoredSum.of(cost.monthly() ? paidSoFar(item) : cost).times(share));
    }
    return FactoredSum.sum(in.graph(), amounts).times(FactoredSum.whole(holding.unexpired()));
  }

  /** Returns what the pool sells for in month E. */
  Expr residual() {
    return residual(this::resale).times(holding.ordered());
  }

  /** Returns the residual in the month that it arrives, and 0 in the others. */
  Expr residualArriving() {
    return residual(item -> paidSoFar(item).times(in.get(item + ".resale_share")))
        .times(holding.committed())
        .times(holding.ending());
  }

  /** Returns the items that are sold at the end. */
  List<String> resold() {
    return items().stream().filter(item -> in.has(item + ".resale_share")).toList();
  }

  Expr resale(String item) {
    return spent(item).times(holding.atEnd(in.get(item + ".resale_share")));
  }

  private Expr residual(Function<String, Expr> resale) {
    Expr sum = resold().stream().map(resale).reduce(in.get("residual.amount"), Expr::plus);
    return in.has("residual.floor") ? sum.max(in.get("residual.floor")) : sum;
  }

  private Expr paidSoFar(String item) {
    return paidSoFar(upFront(item), List.of(item));
  }

  private Expr paidSoFar(Expr upFront, List<String> items) {
    return upFront.plus(in.months().cumulative(due(items).value()));
  }

  private boolean isUpFront(String item) {
    return holding.earliest() + in.whole(item + ".month") == 0;
  }

  private Expr dueMonth(String item) {
    return holding.start().plus(in.whole(item + ".month"));
  }

  private Expr sum(Function<String, Expr> amount) {
    return items().stream().map(amount).reduce(in.graph().constant(0), Expr::plus);
  }
}
