package gpurisk.models.finance;

import gpurisk.engine.formula.ExpRel;
import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;

/**
 * A loan with level monthly payments.
 *
 * @param rate yearly and nominal, so a month's is a twelfth of it
 */
public record Loan(Expr amount, Expr rate, int term, Months months) {
  /** Returns the interest in each month, which is 0 unless {@code held} is 1. */
  public FactoredSum interest(Expr held) {
    return FactoredSum.of(payment().times(rate.dividedBy(12)))
        .times(FactoredSum.whole(owed(months.month().minus(1))))
        .times(FactoredSum.whole(held));
  }

  /** Returns the payment in each month, which is 0 unless {@code held} is 1. */
  public Expr payments(Expr held) {
    return due(held).times(payment()).value();
  }

  /** Returns what is owed after a month's payment. */
  public Expr balance(Expr month) {
    return payment().times(owed(month));
  }

  /**
   * Returns the amount less the discounted repayments.
   *
   * @param held 1 in the months up to {@code last}, when the rest is repaid
   */
  public Expr presentValue(Discount discount, Expr held, Expr last) {
    Expr payments = discount.present(due(held));
    return amount.minus(payment().times(payments.plus(owed(last).times(discount.factor(last)))));
  }

  private FactoredSum due(Expr held) {
    return FactoredSum.whole(held).times(months.month().below(term + 1));
  }

  private Expr payment() {
    return amount.dividedBy(owed(amount.graph().constant(0)));
  }

  /** Returns what is owed after a month, in payments. This form holds at a rate of 0 too. */
  private Expr owed(Expr month) {
    Expr left = month.subtractedFrom(term).max(0);
    Expr force = rate.dividedBy(12).plus(1).ln();
    return left.times(ExpRel.exprel(force.negated().times(left))).dividedBy(ExpRel.exprel(force));
  }
}
