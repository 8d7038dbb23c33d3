package gpurisk.models.finance;

import gpurisk.engine.formula.Linear;
import gpurisk.engine.formula.Months;
import gpurisk.engine.formula.Special;
import gpurisk.engine.graph.Expr;

/**
 * A loan with level monthly payments.
 *
 * @param rate yearly and nominal, so a month's is a twelfth of it
 */
public record Loan(Expr amount, Expr rate, int term, Months months) {
  /** Returns the interest in each month, if the loan runs its term. */
  public Linear interest() {
    return Linear.of(payment().times(rate.over(12)))
        .times(Linear.whole(owed(months.month().minus(1))));
  }

  /**
   * Returns the amount less the discounted repayments.
   *
   * @param held 1 in the months up to {@code last}, when the rest is repaid
   */
  public Expr presentValue(Discount discount, Expr held, Expr last) {
    Expr payments = discount.present(Linear.whole(held).times(months.month().below(term + 1)));
    return amount.minus(payment().times(payments.plus(owed(last).times(discount.factor(last)))));
  }

  private Expr payment() {
    return amount.over(owed(amount.graph().constant(0)));
  }

  /** Returns what is owed after a month, in payments. This form holds at a rate of 0 too. */
  private Expr owed(Expr month) {
    Expr left = month.from(term).max(0);
    Expr force = rate.over(12).plus(1).ln();
    return left.times(Special.exprel(force.negated().times(left))).over(Special.exprel(force));
  }
}
