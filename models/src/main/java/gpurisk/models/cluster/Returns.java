package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import gpurisk.models.declare.Lazy;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.finance.Discount;
import gpurisk.models.finance.InternalRate;
import gpurisk.models.finance.Loan;
import gpurisk.models.finance.Purchase;
import java.util.ArrayList;
import java.util.List;

/** What the cluster gains over renting: before and after a loan and tax. */
final class Returns {
  /** Cash that is short by this share of the money moved is only rounding. */
  private static final double ROUNDING = 1e-9;

  private final ModelInputs in;
  private final Operations operations;
  private final Costs costs;
  private final HoldingPeriod holding;
  private final Lazy<FactoredSum> benefit = new Lazy<>(this::avoidedRentAndItems);

  Returns(ModelInputs in, Operations operations, Costs costs, HoldingPeriod holding) {
    this.in = in;
    this.operations = operations;
    this.costs = costs;
    this.holding = holding;
  }

  FactoredSum benefit() {
    return benefit.get();
  }

  /** Returns the cash of each month from 1. */
  Expr cash() {
    return benefit().minus(costs.monthly()).minus(costs.capexDue()).value();
  }

  Expr npv() {
    Discount discount = discount();
    return discount
        .present(FactoredSum.whole(cash()))
        .minus(costs.upFront())
        .plus(costs.residual().times(discount.factor(holding.lastMonth())));
  }

  /** Returns the month after the last one that ends behind, or infinity if the last does. */
  Expr paybackMonth() {
    Months months = in.months();
    Expr position = months.cumulative(lenient(cash())).plus(lenient(costs.upFront().negated()));
    Expr lastBehind = months.highest(position.then(Op.SIGN).times(months.month().negated())).max(0);
    return lastBehind
        .below(months.horizon())
        .select(lastBehind.plus(1), in.graph().constant(Double.POSITIVE_INFINITY));
  }

  Expr monthlyBenefit() {
    return benefit().total(in.months()).minus(costs.tco()).dividedBy(in.months().horizon());
  }

  Expr burstCost() {
    return rentStillPaid().total(in.months());
  }

  FactoredSum rentStillPaid() {
    return operations.rented().times(rent());
  }

  /** Returns what renting all the demanded work would cost, discounted and after tax. */
  Expr rentingCost() {
    Expr rent = discount().present(operations.demanded().times(rent()));
    return in.has("tax") ? rent.times(in.get("tax.rate").subtractedFrom(1)) : rent;
  }

  Expr presentCost() {
    return rentingCost().minus(netNpv());
  }

  Expr financingNpv() {
    return loan()
        .presentValue(discount(), holding.held(), holding.lastMonth())
        .minus(in.get("loan.fee"));
  }

  Expr netNpv() {
    Expr financed = in.has("loan") ? npv().plus(financingNpv()) : npv();
    return in.has("tax") ? financed.minus(presentTax()) : financed;
  }

  Expr irr() {
    return in.graph().call(new InternalRate(), flows());
  }

  /** Returns the cash of each month from 0, with the residual in the last one held. */
  List<Expr> flows() {
    Expr last = in.months().month().equalTo(holding.lastMonth());
    List<Expr> flows = new ArrayList<>(List.of(costs.upFront().negated()));
    Expr cash = cash();
    Expr residual = costs.residual();
    for (int m = 1; m <= in.months().horizon(); m++) {
      flows.add(cash.at(m).plus(residual.times(last.at(m))));
    }
    return flows;
  }

  Expr presentTax() {
    Expr bookValue = costs.capexTotal().minus(depreciation(in.items("capex")).total(in.months()));
    Expr onSale = costs.residual().minus(bookValue).times(discount().factor(holding.lastMonth()));
    return discount().present(profit()).plus(onSale).times(in.get("tax.rate"));
  }

  /** Returns what is taxed in each month, apart from the resale. */
  FactoredSum profit() {
    FactoredSum profit = benefit().minus(costs.monthly()).minus(depreciation(in.items("capex")));
    return in.has("loan") ? profit.minus(loan().interest(holding.held())) : profit;
  }

  FactoredSum depreciation(List<String> items) {
    int life = in.whole("tax.depreciation_months");
    return Purchase.depreciation(costs.purchases(items), life, in.months())
        .times(FactoredSum.whole(holding.held()));
  }

  FactoredSum rentAvoided() {
    return operations.useful().times(rent());
  }

  /** Returns what these items of benefit bring in each month. */
  FactoredSum earned(List<String> items) {
    List<FactoredSum> amounts =
        items.stream().map(item -> FactoredSum.of(Costs.perMonth(in, item))).toList();
    return FactoredSum.sum(in.graph(), amounts).times(FactoredSum.whole(operations.live()));
  }

  private FactoredSum avoidedRentAndItems() {
    return rentAvoided().plus(earned(in.items("benefits")));
  }

  /** Returns the rent of a useful GPU-hour. */
  FactoredSum rent() {
    return FactoredSum.of(in.get("alternative.price_per_gpu_hour"))
        .times(in.get("alternative.efficiency").reciprocal());
  }

  Discount discount() {
    return new Discount(in.get("discount_rate"), in.months());
  }

  Loan loan() {
    return new Loan(
        in.get("loan.amount"), in.get("loan.rate"), in.whole("loan.term_months"), in.months());
  }

  private static Expr lenient(Expr cash) {
    return cash.plus(cash.then(Op.ABS).times(ROUNDING));
  }
}
