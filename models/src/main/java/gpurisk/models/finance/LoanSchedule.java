package gpurisk.models.finance;

import static gpurisk.models.ledger.LedgerLine.money;
import static gpurisk.models.ledger.LineSource.fromMonthOne;

import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.Unit;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.LineSource;

/**
 * The lines of a loan's statement that the rest of a ledger uses.
 *
 * @param cash what the borrower receives, less what it pays
 * @param present that cash, discounted
 */
public record LoanSchedule(LedgerLine interest, LedgerLine cash, LedgerLine present) {
  /**
   * Adds the loan's statement to a ledger.
   *
   * @param held 1 in the months up to {@code last}, when the rest is repaid
   * @param factor the ledger's discount factor
   */
  public static LoanSchedule declare(
      LedgerPlan plan, Loan loan, Expr fee, Expr held, Expr last, LedgerLine factor) {
    LedgerPlan.Draft schedule =
        plan.statement(
            "Loan",
            "A payment is interest and principal. What is still owed in the last month held is"
                + " settled then.");
    Expr month = loan.months().month();
    Expr balance = loan.balance(month);
    LedgerLine drawn =
        schedule.given(money("loan_drawn", "Borrowed"), LineSource.upFront(loan.amount()));
    LedgerLine charged = schedule.given(money("loan_fee", "Fee"), LineSource.upFront(fee));
    LedgerLine payment =
        schedule.given(money("loan_payment", "Payment"), fromMonthOne(loan.payments(held)));
    LedgerLine interest =
        schedule.given(money("interest", "Interest"), fromMonthOne(loan.interest(held).value()));
    LedgerLine principal =
        schedule.calculated(money("principal", "Principal"), payment.minus(interest));
    LedgerLine settled =
        schedule.given(
            money("loan_settled", "Settled"), fromMonthOne(balance.times(month.equalTo(last))));
    schedule.tied(
        LedgerLine.level("loan_balance", "Still owed", Unit.MONEY),
        drawn.minus(principal).minus(settled).soFar(),
        LineSource.monthly(loan.amount(), balance.times(month.below(last))));
    LedgerLine cash =
        schedule.calculated(
            money("loan_cash", "Loan's cash"), drawn.minus(charged).minus(payment).minus(settled));
    return new LoanSchedule(
        interest,
        cash,
        schedule.calculated(money("loan_present_value", "Present value"), cash.times(factor)));
  }
}
