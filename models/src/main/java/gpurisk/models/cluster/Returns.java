package gpurisk.models.cluster;

import gpurisk.engine.formula.Linear;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import gpurisk.models.Inputs;
import gpurisk.models.Lazy;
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

  private final Inputs in;
  private final Operations operations;
  private final Costs costs;
  private final Tenure tenure;
  private final Lazy<Linear> benefit = new Lazy<>(this::avoidedRentAndItems);

  Returns(Inputs in, Operations operations, Costs costs, Tenure tenure) {
    this.in = in;
    this.operations = operations;
    this.costs = costs;
    this.tenure = tenure;
  }

  Linear benefit() {
    return benefit.get();
  }

  /** Returns the cash of each month from 1. */
  Expr cash() {
    return benefit().minus(costs.monthly()).minus(costs.capexDue()).value();
  }

  Expr npv() {
    Discount discount = discount();
    return discount
        .present(Linear.whole(cash()))
        .minus(costs.upFront())
        .plus(costs.residual().times(discount.factor(tenure.lastMonth())));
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
    return benefit().total(in.months()).minus(costs.tco()).over(in.months().horizon());
  }

  Expr burstCost() {
    return operations.rented().times(rent()).total(in.months());
  }

  /** Returns what renting all the demanded work would cost, discounted and after tax. */
  Expr rentingCost() {
    Expr rent = discount().present(operations.demanded().times(rent()));
    return in.has("tax") ? rent.times(in.get("tax.rate").from(1)) : rent;
  }

  Expr presentCost() {
    return rentingCost().minus(netNpv());
  }

  Expr financingNpv() {
    return loan()
        .presentValue(discount(), tenure.held(), tenure.lastMonth())
        .minus(in.get("loan.fee"));
  }

  Expr netNpv() {
    Expr financed = in.has("loan") ? npv().plus(financingNpv()) : npv();
    return in.has("tax") ? financed.minus(presentTax()) : financed;
  }

  Expr irr() {
    Expr last = in.months().month().equalTo(tenure.lastMonth());
    List<Expr> flows = new ArrayList<>(List.of(costs.upFront().negated()));
    Expr cash = cash();
    Expr residual = costs.residual();
    for (int m = 1; m <= in.months().horizon(); m++) {
      flows.add(cash.at(m).plus(residual.times(last.at(m))));
    }
    return in.graph().call(new InternalRate(), flows);
  }

  private Expr presentTax() {
    Months months = in.months();
    int life = in.whole("tax.depreciation_months");
    Linear depreciation =
        Purchase.depreciation(costs.purchases(), life, months).times(Linear.whole(tenure.held()));
    Linear profit = benefit().minus(costs.monthly()).minus(depreciation);
    if (in.has("loan")) {
      profit = profit.minus(loan().interest().times(Linear.whole(tenure.held())));
    }
    Expr bookValue = costs.capexTotal().minus(depreciation.total(months));
    Expr onSale = costs.residual().minus(bookValue).times(discount().factor(tenure.lastMonth()));
    return discount().present(profit).plus(onSale).times(in.get("tax.rate"));
  }

  private Linear avoidedRentAndItems() {
    List<Linear> items =
        in.items("benefits").stream().map(item -> Linear.of(Costs.perMonth(in, item))).toList();
    return operations
        .useful()
        .times(rent())
        .plus(Linear.sum(in.graph(), items).times(Linear.whole(operations.live())));
  }

  private Linear rent() {
    return Linear.of(in.get("alternative.price_per_gpu_hour"))
        .times(in.get("alternative.efficiency").into(1));
  }

  private Discount discount() {
    return new Discount(in.get("discount_rate"), in.months());
  }

  private Loan loan() {
    return new Loan(
        in.get("loan.amount"), in.get("loan.rate"), in.whole("loan.term_months"), in.months());
  }

  private static Expr lenient(Expr cash) {
    return cash.plus(cash.then(Op.ABS).times(ROUNDING));
  }
}
