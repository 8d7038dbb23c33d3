package gpurisk.models.cluster;

import static gpurisk.models.declare.Unit.GPU_HOURS;
import static gpurisk.models.declare.Unit.MONEY;
import static gpurisk.models.ledger.Calculation.sum;
import static gpurisk.models.ledger.LedgerLine.Kind.FLOW;
import static gpurisk.models.ledger.LedgerLine.Kind.ONCE;
import static gpurisk.models.ledger.LedgerLine.flow;
import static gpurisk.models.ledger.LedgerLine.item;
import static gpurisk.models.ledger.LedgerLine.level;
import static gpurisk.models.ledger.LedgerLine.money;
import static gpurisk.models.ledger.LedgerLine.once;
import static gpurisk.models.ledger.LineSource.fromMonthOne;
import static gpurisk.models.ledger.LineSource.monthly;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.ModelTerms;
import gpurisk.models.declare.Unit;
import gpurisk.models.finance.LoanSchedule;
import gpurisk.models.ledger.Calculation;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.LedgerPlan.Draft;
import gpurisk.models.ledger.LineSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays the cluster's own amounts out as statements, and says how they add up to its outputs. */
final class ClusterLedger {
  /** The lines of the cash statement that later statements build on. */
  private record Cash(
      LedgerLine cost, LedgerLine capex, LedgerLine cash, LedgerLine resale, Calculation atExit) {}

  /** The rent of the work that the cluster does, and all that it brings in. */
  private record Benefit(LedgerLine rentAvoided, LedgerLine total) {}

  private record Tax(LedgerLine rate, LedgerLine paid) {}

  private static final LedgerLine MONTH = level("month", "Month", Unit.COUNT);

  private final ModelInputs in;
  private final ModelTerms terms;
  private final HoldingPeriod holding;
  private final Operations operations;
  private final Costs costs;
  private final Returns returns;
  private final LedgerPlan plan;
  private final Draft totals;
  private final Draft basis;
  private final Draft cashFlow;

  ClusterLedger(
      ModelInputs in,
      ModelTerms terms,
      HoldingPeriod holding,
      Operations operations,
      Costs costs,
      Returns returns) {
    this.in = in;
    this.terms = terms;
    this.holding = holding;
    this.operations = operations;
    this.costs = costs;
    this.returns = returns;
    plan = new LedgerPlan(LedgerPlan.Rows.MONTHS, MONTH, fromMonthOne(in.months().month()));
    totals =
        plan.statement(
            "Totals", "The total cost is the capital and running costs, less the residual value.");
    basis = plan.statement("Rates and dates", "");
    cashFlow =
        plan.statement(
            "Cash",
            (in.has("alternative")
                    ? "Cash is the benefit less the running cost and capex, before any loan, tax or"
                        + " resale."
                    : "Cash is what is spent, before any loan or resale.")
                + (in.has("discount_rate")
                    ? " The present value is that of the cash and the resale."
                    : ""));
  }

  LedgerPlan plan() {
    Draft work = plan.statement("Hours and energy", "A month has 730 hours.");
    LedgerLine useful = hours(work);
    LedgerLine capex = capex();
    LedgerLine cost = runningCost();
    LedgerLine capexTotal = output(totals, ClusterOutput.CAPEX_TOTAL, capex.total());
    LedgerLine opexTotal = output(totals, ClusterOutput.OPEX_TOTAL, cost.total());
    LedgerLine residual = residual();
    totals.bring(residual);
    LedgerLine tco = output(totals, ClusterOutput.TCO, capexTotal.plus(opexTotal).minus(residual));
    LedgerLine hours = output(totals, ClusterOutput.USEFUL_GPU_HOURS, useful.total());
    output(totals, ClusterOutput.COST_PER_USEFUL_GPU_HOUR, tco.over(hours));
    if (in.has("power")) {
      LedgerLine kwh =
          work.given(flow("kwh", "Energy", Unit.KWH), each(operations.kilowattHours()));
      output(totals, ClusterOutput.ENERGY_KWH, kwh.total());
    }

    Optional<Benefit> benefit = in.has("alternative") ? Optional.of(benefit()) : Optional.empty();
    benefit.ifPresent(
        b ->
            output(
                totals,
                ClusterOutput.MONTHLY_BENEFIT,
                b.total.total().minus(tco).over(MONTH.highest())));
    Cash cash = cash(benefit, cost, capex, residual);
    if (in.has("discount_rate")) {
      discounted(cash, benefit);
    }
    return plan;
  }

  /** Returns the useful hours. */
  private LedgerLine hours(Draft hours) {
    hours.given(level("live", "Live", Unit.SHARE), fromMonthOne(operations.live()));
    hours.given(flow("busy_gpu_hours", "Busy", GPU_HOURS), each(operations.busy()));
    if (in.has("checkpoint")) {
      hours.given(level("goodput", "Goodput", Unit.SHARE), fromMonthOne(operations.goodput()));
    }
    LedgerLine useful =
        hours.given(flow("served_gpu_hours", "Useful", GPU_HOURS), each(operations.useful()));
    LedgerLine rented =
        hours.given(flow("unserved_gpu_hours", "Not served", GPU_HOURS), each(operations.rented()));
    hours.tied(
        flow("demanded_gpu_hours", "Demanded", GPU_HOURS),
        useful.plus(rented),
        each(operations.demanded()));
    return useful;
  }

  private LedgerLine capex() {
    Draft capex = plan.statement("Capex", "");
    List<LedgerLine> items = new ArrayList<>();
    for (String path : in.items("capex")) {
      items.add(
          capex.given(
              item(path, FLOW),
              monthly(costs.upFront(path), costs.capexDue(List.of(path)).value())));
    }
    return capex.tied(
        money("capex", "Capex"), sum(items), monthly(costs.upFront(), costs.capexDue().value()));
  }

  private LedgerLine runningCost() {
    Draft running = plan.statement("Running costs", "");
    List<LedgerLine> items = new ArrayList<>();
    for (String path : in.items("opex")) {
      items.add(running.given(item(path, FLOW), each(costs.opex(List.of(path)))));
    }
    for (Costs.Charge charge : costs.charges()) {
      items.add(running.given(money(charge.key(), charge.label()), each(charge.amount())));
    }
    return running.tied(money("cost", "Running cost"), sum(items), each(costs.monthly()));
  }

  private LedgerLine residual() {
    List<String> sold = costs.resold();
    Draft resale = plan.statement("Resale", "");
    List<LedgerLine> items = new ArrayList<>();
    for (String path : sold) {
      items.add(
          resale.given(item(path, ONCE).under("resale"), LineSource.once(costs.resale(path))));
    }
    if (in.has("residual.amount")) {
      items.add(field(resale, "residual.amount", "Other resale, less disposal", MONEY));
    }
    Calculation residual = sum(items);
    if (in.has("residual.floor")) {
      residual =
          resale
              .calculated(once("resale_before_floor", "Before the floor", MONEY), residual)
              .max(field(resale, "residual.floor", "Insured floor", MONEY));
    }
    return output(resale, ClusterOutput.RESIDUAL_VALUE, residual);
  }

  private Benefit benefit() {
    Draft benefit =
        plan.statement(
            "Benefit",
            "The rent avoided is the month's useful hours at the rent of a useful hour.");
    benefit.given(
        level("rent_per_useful_gpu_hour", "Rent of a useful hour", MONEY), each(returns.rent()));
    List<LedgerLine> items = new ArrayList<>();
    items.add(benefit.given(money("rent_avoided", "Rent avoided"), each(returns.rentAvoided())));
    for (String path : in.items("benefits")) {
      items.add(benefit.given(item(path, FLOW), each(returns.earned(List.of(path)))));
    }
    return new Benefit(
        items.getFirst(),
        benefit.tied(money("benefit", "Benefit"), sum(items), each(returns.benefit())));
  }

  private Cash cash(
      Optional<Benefit> benefit, LedgerLine cost, LedgerLine capex, LedgerLine residual) {
    Calculation income = benefit.<Calculation>map(Benefit::total).orElse(Calculation.of(0));
    benefit.ifPresentOrElse(
        b -> cashFlow.bring(b.total),
        () -> plan.unshown(money("benefit", "Benefit"), fromMonthOne(in.graph().constant(0))));
    cashFlow.bring(cost, capex);
    Expr start = costs.upFront().negated();
    Expr later = benefit.isPresent() ? returns.cash() : costs.spending().negated();
    LedgerLine cash =
        cashFlow.tied(
            money("cash", "Cash"), income.minus(cost).minus(capex), monthly(start, later));
    cashFlow.tied(
        level("cumulative_cash", "Cash so far", MONEY),
        cash.soFar(),
        monthly(start, in.months().cumulative(later).plus(start)));
    Calculation atExit =
        MONTH.equalTo(
            basis.given(
                LedgerLine.of(ClusterOutput.EXIT_MONTH.spec()),
                LineSource.once(holding.lastMonth())));
    LedgerLine resale = cashFlow.calculated(money("resale", "Resale"), atExit.times(residual));
    return new Cash(cost, capex, cash, resale, atExit);
  }

  private void discounted(Cash cash, Optional<Benefit> benefit) {
    LedgerLine rate = field(basis, "discount_rate", "Discount rate, a year", Unit.SHARE);
    LedgerLine factor =
        cashFlow.tied(
            level("discount_factor", "Discount factor", Unit.NUMBER),
            Calculation.of(1)
                .over(Calculation.of(1).plus(rate).toThe(MONTH.over(Calculation.of(12)))),
            monthly(in.graph().constant(1), returns.discount().factor(in.months().month())));
    LedgerLine present =
        cashFlow.calculated(
            money("present_value", "Present value"), cash.cash.plus(cash.resale).times(factor));
    LedgerLine npv =
        benefit.isPresent()
            ? output(totals, ClusterOutput.NPV, present.total())
            : totals.calculated(
                once("present_spending", "Present cost of owning, less resale", MONEY),
                Calculation.of(0).minus(present.total()));
    Optional<LoanSchedule> loan = Optional.empty();
    if (in.has("loan")) {
      loan =
          Optional.of(
              LoanSchedule.declare(
                  plan,
                  returns.loan(),
                  in.get("loan.fee"),
                  holding.held(),
                  holding.lastMonth(),
                  factor));
      output(totals, ClusterOutput.FINANCING_NPV, loan.get().present().total());
    }
    if (benefit.isPresent()) {
      Optional<Tax> tax =
          in.has("tax") ? Optional.of(tax(cash, benefit.get(), loan, factor)) : Optional.empty();
      LedgerLine gain = loan.isPresent() || tax.isPresent() ? net(cash, loan, tax, factor) : npv;
      renting(benefit.get(), tax, factor, gain);
    }
  }

  private Tax tax(Cash cash, Benefit benefit, Optional<LoanSchedule> loan, LedgerLine factor) {
    Draft books =
        plan.statement(
            "Depreciation",
            "Each item is written off in a straight line, from the month after it is paid for.");
    List<LedgerLine> items = new ArrayList<>();
    for (String path : in.items("capex")) {
      items.add(
          books.given(
              item(path, FLOW).under("depreciation"), each(returns.depreciation(List.of(path)))));
    }
    LedgerLine depreciation =
        books.tied(
            money("depreciation", "Depreciation"),
            sum(items),
            each(returns.depreciation(in.items("capex"))));
    books.bring(cash.capex);
    LedgerLine sold =
        books.calculated(
            money("book_value_sold", "Book value sold"),
            cash.atExit.times(cash.capex.total().minus(depreciation.total())));
    books.calculated(
        level("book_value", "Book value", MONEY),
        cash.capex.minus(depreciation).minus(sold).soFar());

    Draft tax =
        plan.statement(
            "Tax",
            "Tax is charged on the profit, and on the resale less the book value. A loss is"
                + " credited at once, as a negative tax.");
    tax.bring(benefit.total, cash.cost, depreciation);
    Calculation earned = benefit.total.minus(cash.cost).minus(depreciation);
    if (loan.isPresent()) {
      tax.bring(loan.get().interest());
      earned = earned.minus(loan.get().interest());
    }
    LedgerLine profit = tax.tied(money("profit", "Profit"), earned, each(returns.profit()));
    LedgerLine onSale =
        tax.calculated(money("gain_on_sale", "Gain on sale"), cash.resale.minus(sold));
    LedgerLine rate = field(basis, "tax.rate", "Tax rate", Unit.SHARE);
    LedgerLine paid = tax.calculated(money("tax", "Tax"), profit.plus(onSale).times(rate));
    LedgerLine present =
        tax.calculated(money("tax_present_value", "Present value"), paid.times(factor));
    totals.tied(
        once("present_tax", "Tax, discounted", MONEY),
        present.total(),
        LineSource.once(returns.presentTax()));
    return new Tax(rate, paid);
  }

  /** Returns the NPV after the loan and tax. */
  private LedgerLine net(
      Cash cash, Optional<LoanSchedule> loan, Optional<Tax> tax, LedgerLine factor) {
    Draft net = plan.statement("After loan and tax", "");
    net.bring(cash.cash, cash.resale);
    Calculation left = cash.cash.plus(cash.resale);
    if (loan.isPresent()) {
      net.bring(loan.get().cash());
      left = left.plus(loan.get().cash());
    }
    if (tax.isPresent()) {
      net.bring(tax.get().paid);
      left = left.minus(tax.get().paid);
    }
    LedgerLine netCash = net.calculated(money("net_cash", "Net cash"), left);
    net.calculated(level("cumulative_net_cash", "Net cash so far", MONEY), netCash.soFar());
    net.bring(factor);
    LedgerLine present =
        net.calculated(money("net_present_value", "Present value"), netCash.times(factor));
    return output(totals, ClusterOutput.NET_NPV, present.total());
  }

  private void renting(Benefit benefit, Optional<Tax> tax, LedgerLine factor, LedgerLine gain) {
    Draft renting =
        plan.statement(
            "Renting all the work",
            "The present cost of all the work is this present value"
                + (tax.isPresent() ? ", after tax," : "")
                + " less the gain from going ahead.");
    renting.bring(benefit.rentAvoided);
    LedgerLine paid =
        renting.given(money("rent_still_paid", "Rent still paid"), each(returns.rentStillPaid()));
    LedgerLine all =
        renting.calculated(
            money("rent_of_all_work", "Rent of all the work"), benefit.rentAvoided.plus(paid));
    renting.bring(factor);
    Calculation present =
        renting.calculated(money("rent_present_value", "Present value"), all.times(factor)).total();
    output(totals, ClusterOutput.BURST_COST, paid.total());
    output(
        totals,
        ClusterOutput.PRESENT_COST,
        tax.map(t -> present.times(Calculation.of(1).minus(t.rate))).orElse(present).minus(gain));
  }

  private LedgerLine output(Draft statement, ClusterOutput output, Calculation calculation) {
    return statement.tied(
        LedgerLine.of(output.spec()), calculation, LineSource.once(terms.valueOf(output.spec())));
  }

  private LedgerLine field(Draft statement, String path, String label, Unit unit) {
    return statement.given(
        once(path.replace('.', '_'), label, unit), LineSource.once(in.get(path)));
  }

  private static LineSource each(FactoredSum amount) {
    return fromMonthOne(amount.value());
  }
}
