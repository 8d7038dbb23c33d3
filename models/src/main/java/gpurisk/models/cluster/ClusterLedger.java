package gpurisk.models.cluster;

import static gpurisk.models.declare.Unit.GPU_HOURS;
import static gpurisk.models.declare.Unit.MONEY;
import static gpurisk.models.ledger.LedgerLine.Kind.FLOW;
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
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Unit;
import gpurisk.models.finance.LoanSchedule;
import gpurisk.models.ledger.Calculation;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.LedgerPlan.Draft;
import gpurisk.models.ledger.LineSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lays the fleet's own amounts out as statements, and says how they add up to its outputs. */
final class ClusterLedger {
  /** The lines of the cash statement that later statements build on. */
  private record Cash(LedgerLine cost, LedgerLine capex, LedgerLine cash, LedgerLine resale) {}

  /** The rent or the price of the work that is done, and all that the fleet brings in. */
  private record Benefit(LedgerLine ofWork, LedgerLine total) {}

  private record Tax(LedgerLine rate, LedgerLine paid) {}

  private static final LedgerLine MONTH = level("month", "Month", Unit.COUNT);

  private final ModelInputs in;
  private final ModelTerms terms;
  private final Fleet fleet;
  private final Returns returns;
  private final Financing financing;
  private final LedgerPlan plan;
  private final Draft totals;
  private final Draft basis;
  private final Draft cashFlow;

  ClusterLedger(
      ModelInputs in, ModelTerms terms, Fleet fleet, Returns returns, Financing financing) {
    this.in = in;
    this.terms = terms;
    this.fleet = fleet;
    this.returns = returns;
    this.financing = financing;
    plan = new LedgerPlan(LedgerPlan.Rows.MONTHS, MONTH, fromMonthOne(in.months().month()));
    totals =
        plan.statement(
            "Totals", "The total cost is the capital and running costs, less the residual value.");
    basis = plan.statement("Rates and dates", "");
    cashFlow =
        plan.statement(
            "Cash",
            (Income.price(in).isPresent()
                    ? "Cash is the "
                        + (in.has("revenue") ? "income" : "benefit")
                        + " less the running cost and capex, before any loan, tax or resale."
                    : "Cash is what is spent, before any loan or resale.")
                + (in.has("discount_rate")
                    ? " The present value is that of the cash and the resale."
                    : ""));
  }

  LedgerPlan plan() {
    Draft work = plan.statement("Hours and energy", "A month has 730 hours.");
    LedgerLine useful = hours(work);
    List<PoolLedger> pools = fleet.pools().stream().map(PoolLedger::new).toList();
    LedgerLine capex = capex(pools);
    LedgerLine cost = runningCost(pools);
    LedgerLine capexTotal = output(totals, ClusterOutput.CAPEX_TOTAL, capex.total());
    LedgerLine opexTotal = output(totals, ClusterOutput.OPEX_TOTAL, cost.total());
    Map<PoolLedger, LedgerLine> residuals = new LinkedHashMap<>();
    LedgerLine residual = residual(pools, residuals);
    totals.bring(residual);
    LedgerLine tco = output(totals, ClusterOutput.TCO, capexTotal.plus(opexTotal).minus(residual));
    LedgerLine hours = output(totals, ClusterOutput.USEFUL_GPU_HOURS, useful.total());
    output(totals, ClusterOutput.COST_PER_USEFUL_GPU_HOUR, tco.over(hours));
    if (fleet.pools().stream().anyMatch(pool -> pool.in().has("power"))) {
      LedgerLine kwh = work.given(flow("kwh", "Energy", Unit.KWH), each(fleet.kilowattHours()));
      output(totals, ClusterOutput.ENERGY_KWH, kwh.total());
    }

    Optional<Benefit> benefit = Income.price(in).map(_ -> benefit());
    benefit.ifPresent(
        b ->
            output(
                totals,
                ClusterOutput.MONTHLY_BENEFIT,
                b.total.total().minus(tco).over(MONTH.highest())));
    pools.forEach(pool -> pool.dates(basis, MONTH));
    Cash cash =
        cash(
            benefit,
            cost,
            capex,
            sum(
                residuals.entrySet().stream()
                    .map(each -> each.getKey().atExit().times(each.getValue()))));
    if (in.has("discount_rate")) {
      discounted(cash, benefit, pools);
    }
    return plan;
  }

  /** Returns the useful hours. */
  private LedgerLine hours(Draft hours) {
    Dispatch dispatch = fleet.dispatch();
    hours.given(level("live", "Live", Unit.SHARE), fromMonthOne(dispatch.live()));
    if (fleet.pools().size() > 1 || dispatch.hasPeaks()) {
      fleet.pools().stream().skip(1).forEach(pool -> new PoolLedger(pool).live(hours));
      hours.given(
          flow("capacity_gpu_hours", "Usable capacity", GPU_HOURS),
          fromMonthOne(dispatch.capacity()));
    }
    hours.given(flow("busy_gpu_hours", "Busy", GPU_HOURS), each(fleet.busy()));
    fleet.pools().forEach(pool -> new PoolLedger(pool).goodput(hours));
    LedgerLine useful =
        hours.given(flow("served_gpu_hours", "Useful", GPU_HOURS), each(dispatch.useful()));
    LedgerLine unserved =
        hours.given(flow("unserved_gpu_hours", "Not served", GPU_HOURS), each(dispatch.unserved()));
    hours.tied(
        flow("demanded_gpu_hours", "Demanded", GPU_HOURS),
        useful.plus(unserved),
        each(dispatch.demanded()));
    return useful;
  }

  private LedgerLine capex(List<PoolLedger> pools) {
    Draft capex = plan.statement("Capex", "");
    return capex.tied(
        money("capex", "Capex"),
        lines(pools, pool -> pool.capex(capex)),
        monthly(fleet.upFront(), fleet.capexDue().value()));
  }

  private LedgerLine runningCost(List<PoolLedger> pools) {
    Draft running = plan.statement("Running costs", "");
    return running.tied(
        money("cost", "Running cost"),
        lines(pools, pool -> pool.runningCosts(running)),
        each(fleet.runningCost()));
  }

  /** Returns the whole residual, and notes the line of each pool's. */
  private LedgerLine residual(List<PoolLedger> pools, Map<PoolLedger, LedgerLine> each) {
    Draft resale = plan.statement("Resale", "");
    if (pools.size() == 1) {
      return each.computeIfAbsent(
          pools.getFirst(),
          only -> output(resale, ClusterOutput.RESIDUAL_VALUE, only.residual(resale)));
    }
    pools.stream()
        .filter(PoolLedger::isResold)
        .forEach(pool -> each.put(pool, pool.subtotalOfResidual(resale)));
    return output(
        resale, ClusterOutput.RESIDUAL_VALUE, Calculation.sum(List.copyOf(each.values())));
  }

  private Benefit benefit() {
    Income income = returns.income();
    boolean sells = in.has("revenue");
    Draft benefit =
        plan.statement(
            sells ? "Income" : "Benefit",
            sells
                ? "The revenue is the month's useful hours at their price."
                : "The rent avoided is the month's useful hours at the rent of a useful hour.");
    benefit.given(
        sells
            ? level("price_per_useful_gpu_hour", "Price of a useful hour", MONEY)
            : level("rent_per_useful_gpu_hour", "Rent of a useful hour", MONEY),
        each(income.perUsefulHour()));
    List<LedgerLine> items = new ArrayList<>();
    items.add(
        benefit.given(
            sells ? money("revenue", "Revenue") : money("rent_avoided", "Rent avoided"),
            each(income.ofServed())));
    for (String path : in.items("benefits")) {
      items.add(benefit.given(item(path, FLOW), each(income.earned(List.of(path)))));
    }
    LedgerLine total =
        benefit.tied(
            money("benefit", sells ? "Income" : "Benefit"),
            Calculation.sum(items),
            each(income.benefit()));
    if (sells) {
      output(totals, ClusterTerms.REVENUE, items.getFirst().total());
      output(
          totals,
          ClusterTerms.LOST_SALES,
          benefit.given(money("lost_sales", "Lost sales"), each(income.ofUnserved())).total());
    }
    return new Benefit(items.getFirst(), total);
  }

  private Cash cash(
      Optional<Benefit> benefit, LedgerLine cost, LedgerLine capex, Calculation resale) {
    Calculation income = benefit.<Calculation>map(Benefit::total).orElse(Calculation.of(0));
    benefit.ifPresentOrElse(
        b -> cashFlow.bring(b.total),
        () -> plan.unshown(money("benefit", "Benefit"), fromMonthOne(in.graph().constant(0))));
    cashFlow.bring(cost, capex);
    Expr start = fleet.upFront().negated();
    Expr later = benefit.isPresent() ? returns.cash() : fleet.spending().negated();
    LedgerLine cash =
        cashFlow.tied(
            money("cash", "Cash"), income.minus(cost).minus(capex), monthly(start, later));
    cashFlow.tied(
        level("cumulative_cash", "Cash so far", MONEY),
        cash.soFar(),
        monthly(start, in.months().cumulative(later).plus(start)));
    return new Cash(cost, capex, cash, cashFlow.calculated(money("resale", "Resale"), resale));
  }

  private void discounted(Cash cash, Optional<Benefit> benefit, List<PoolLedger> pools) {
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
                  financing.loan(),
                  in.get("loan.fee"),
                  fleet.first().holding().held(),
                  fleet.first().holding().lastMonth(),
                  factor));
      output(totals, ClusterOutput.FINANCING_NPV, loan.get().present().total());
    }
    if (benefit.isPresent()) {
      Optional<Tax> tax =
          in.has("tax")
              ? Optional.of(tax(cash, benefit.get(), pools, loan, factor))
              : Optional.empty();
      LedgerLine gain = loan.isPresent() || tax.isPresent() ? net(cash, loan, tax, factor) : npv;
      if (!in.has("revenue")) {
        renting(benefit.get(), tax, factor, gain);
      }
    }
  }

  private Tax tax(
      Cash cash,
      Benefit benefit,
      List<PoolLedger> pools,
      Optional<LoanSchedule> loan,
      LedgerLine factor) {
    Draft books =
        plan.statement(
            "Depreciation",
            "Each item is written off in a straight line, from the month after it is paid for.");
    LedgerLine depreciation =
        books.tied(
            money("depreciation", "Depreciation"),
            lines(pools, pool -> pool.depreciation(books)),
            each(financing.depreciation()));
    books.bring(cash.capex);
    LedgerLine sold =
        books.calculated(
            money("book_value_sold", "Book value sold"),
            pools.size() == 1
                ? pools.getFirst().atExit().times(cash.capex.total().minus(depreciation.total()))
                : sum(pools.stream().flatMap(pool -> pool.bookValueSold().stream())));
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
    LedgerLine profit = tax.tied(money("profit", "Profit"), earned, each(financing.profit()));
    LedgerLine onSale =
        tax.calculated(money("gain_on_sale", "Gain on sale"), cash.resale.minus(sold));
    LedgerLine rate = field(basis, "tax.rate", "Tax rate", Unit.SHARE);
    LedgerLine paid = tax.calculated(money("tax", "Tax"), profit.plus(onSale).times(rate));
    LedgerLine present =
        tax.calculated(money("tax_present_value", "Present value"), paid.times(factor));
    totals.tied(
        once("present_tax", "Tax, discounted", MONEY),
        present.total(),
        LineSource.once(financing.presentTax()));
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
    renting.bring(benefit.ofWork);
    LedgerLine paid =
        renting.given(
            money("rent_still_paid", "Rent still paid"), each(returns.income().ofUnserved()));
    LedgerLine all =
        renting.calculated(
            money("rent_of_all_work", "Rent of all the work"), benefit.ofWork.plus(paid));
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
    return output(statement, output.spec(in), calculation);
  }

  private LedgerLine output(Draft statement, OutputSpec output, Calculation calculation) {
    return statement.tied(
        LedgerLine.of(output), calculation, LineSource.once(terms.valueOf(output)));
  }

  /** Declares some lines of each pool, and adds them all. */
  private static Calculation lines(
      List<PoolLedger> pools, Function<PoolLedger, List<LedgerLine>> declare) {
    return Calculation.sum(pools.stream().flatMap(pool -> declare.apply(pool).stream()).toList());
  }

  private static Calculation sum(Stream<Calculation> parts) {
    return parts.reduce(Calculation::plus).orElse(Calculation.of(0));
  }

  private LedgerLine field(Draft statement, String path, String label, Unit unit) {
    return statement.given(
        once(path.replace('.', '_'), label, unit), LineSource.once(in.get(path)));
  }

  private static LineSource each(FactoredSum amount) {
    return fromMonthOne(amount.value());
  }
}
