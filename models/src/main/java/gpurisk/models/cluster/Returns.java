package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.finance.Discount;
import gpurisk.models.finance.InternalRate;
import java.util.List;
import java.util.function.Function;

/** What the fleet gains, before any loan and tax. */
record Returns(ModelInputs in, Fleet fleet, Income income) {
  /** Cash that is short by this share of the money moved is only rounding. */
  private static final double ROUNDING = 1e-9;

  /** Returns the cash of each month from 1. */
  Expr cash() {
    return income.benefit().minus(fleet.runningCost()).minus(fleet.capexDue()).value();
  }

  Expr npv() {
    return discount()
        .present(FactoredSum.whole(cash()))
        .minus(fleet.upFront())
        .plus(presentAtExit(pool -> pool.assets().residual()));
  }

  /** Returns the month after the last one that ends behind, or infinity if the last does. */
  Expr paybackMonth() {
    Months months = in.months();
    Expr position = months.cumulative(lenient(cash())).plus(lenient(fleet.upFront().negated()));
    Expr lastBehind = months.highest(position.then(Op.SIGN).times(months.month().negated())).max(0);
    return lastBehind
        .below(months.horizon())
        .select(lastBehind.plus(1), in.graph().constant(Double.POSITIVE_INFINITY));
  }

  Expr monthlyBenefit() {
    return income.benefit().total(in.months()).minus(fleet.tco()).dividedBy(in.months().horizon());
  }

  /** Returns what renting all the demanded work would cost, discounted and after tax. */
  Expr rentingCost() {
    Expr rent = discount().present(income.ofDemanded());
    return in.has("tax") ? rent.times(in.get("tax.rate").subtractedFrom(1)) : rent;
  }

  /** Returns the cash of each month from 0, with the residuals. */
  List<Expr> flows() {
    return InternalRate.flows(fleet.upFront(), cash().plus(fleet.residualArriving()), in.months());
  }

  /** Returns what it is worth now that each pool brings an amount in its last month. */
  Expr presentAtExit(Function<Pool, Expr> amount) {
    return fleet.total(
        pool -> amount.apply(pool).times(discount().factor(pool.holding().lastMonth())));
  }

  Discount discount() {
    return new Discount(in.get("discount_rate"), in.months());
  }

  private static Expr lenient(Expr cash) {
    return cash.plus(cash.then(Op.ABS).times(ROUNDING));
  }
}
