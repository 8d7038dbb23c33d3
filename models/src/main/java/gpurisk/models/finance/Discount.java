package gpurisk.models.finance;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;

/** Brings money back to month 0 at a yearly, effective rate. */
public record Discount(Expr rate, Months months) {
  /** Returns what 1 in this month is worth now. */
  public Expr factor(Expr month) {
    return rate.plus(1).ln().dividedBy(-12).times(month).exp();
  }

  /** Returns what an amount in each month is worth now. */
  public Expr present(FactoredSum amount) {
    return amount.times(factor(months.month())).total(months);
  }
}
