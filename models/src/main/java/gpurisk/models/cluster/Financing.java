package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.finance.InternalRate;
import gpurisk.models.finance.Loan;
import java.util.List;
import java.util.function.Supplier;

/** The loan and the tax, and what they leave to the owners. The loan is the first pool's. */
record Financing(ModelInputs in, Fleet fleet, Returns returns) {
  Loan loan() {
    return new Loan(
        in.get("loan.amount"), in.get("loan.rate"), in.whole("loan.term_months"), in.months());
  }

  Expr loanNpv() {
    return loan()
        .presentValue(returns.discount(), holding().held(), holding().lastMonth())
        .minus(in.get("loan.fee"));
  }

  /** Returns each month's payment, with any balance that is repaid early. */
  Expr debtService() {
    return ifGiven(
        "loan", () -> loan().payments(holding().held()).plus(owed().times(holding().ending())));
  }

  /** Returns what is owed after each month's debt service. */
  Expr loanBalance() {
    return ifGiven("loan", () -> owed().times(in.months().month().below(holding().plannedEnd())));
  }

  FactoredSum depreciation() {
    return fleet.sum(Financing::depreciation);
  }

  /** Returns what is taxed in each month, apart from the resale. */
  FactoredSum profit() {
    FactoredSum profit =
        returns.income().benefit().minus(fleet.runningCost()).minus(depreciation());
    return in.has("loan") ? profit.minus(loan().interest(holding().held())) : profit;
  }

  Expr presentTax() {
    Expr onSale =
        returns.presentAtExit(
            pool ->
                pool.assets()
                    .residual()
                    .minus(pool.assets().total().minus(depreciation(pool).total(in.months()))));
    return returns.discount().present(profit()).plus(onSale).times(in.get("tax.rate"));
  }

  /** Returns each month's tax, with that on any sale. */
  Expr tax() {
    return ifGiven(
        "tax",
        () -> profit().value().plus(fleet.total(this::gainOnSale)).times(in.get("tax.rate")));
  }

  Expr netNpv() {
    Expr financed = in.has("loan") ? returns.npv().plus(loanNpv()) : returns.npv();
    return in.has("tax") ? financed.minus(presentTax()) : financed;
  }

  /** Returns what the owners pay in month 0. */
  Expr equityUpFront() {
    return fleet
        .upFront()
        .minus(ifGiven("loan", () -> in.get("loan.amount").minus(in.get("loan.fee"))));
  }

  /** Returns what is left to the owners in each month from 1. */
  Expr equityCash() {
    return returns.cash().plus(fleet.residualArriving()).minus(debtService()).minus(tax());
  }

  /** Returns the most that the owners have ever paid in, net of what they have had back. */
  Expr peakFunding() {
    return equityUpFront()
        .minus(in.months().lowest(in.months().cumulative(equityCash())).min(0))
        .max(0);
  }

  List<Expr> equityFlows() {
    return InternalRate.flows(equityUpFront(), equityCash(), in.months());
  }

  private Expr gainOnSale(Pool pool) {
    Expr bookValue =
        pool.assets().paidSoFar().minus(in.months().cumulative(depreciation(pool).value()));
    return pool.assets().residualArriving().minus(bookValue.times(pool.holding().ending()));
  }

  private static FactoredSum depreciation(Pool pool) {
    return pool.assets().depreciation(pool.assets().items());
  }

  private Expr owed() {
    return loan().balance(in.months().month());
  }

  private HoldingPeriod holding() {
    return fleet.first().holding();
  }

  private Expr ifGiven(String section, Supplier<Expr> amount) {
    return in.has(section) ? amount.get() : in.graph().constant(0);
  }
}
