package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.graph.Expr;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.models.declare.Lazy;
import gpurisk.models.declare.LineItems;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.finance.Purchase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the cluster costs to buy and to run, and what it sells for. */
final class Costs {
  /** A running cost that the model works out, where the user gives an opex item. */
  record Charge(String key, String label, String category, FactoredSum amount) {}

  private final ModelInputs in;
  private final Operations operations;
  private final HoldingPeriod holding;
  private final Lazy<Map<String, FactoredSum>> running = new Lazy<>(this::runningByCategory);
  private final Lazy<Expr> capexTotal = new Lazy<>(this::sumOfPurchases);

  Costs(ModelInputs in, Operations operations, HoldingPeriod holding) {
    this.in = in;
    this.operations = operations;
    this.holding = holding;
  }

  static Expr perMonth(ModelInputs in, String item) {
    return in.has(item + ".per_month")
        ? in.get(item + ".per_month")
        : in.get(item + ".per_year").dividedBy(12);
  }

  List<Purchase> purchases(List<String> items) {
    return items.stream()
        .map(item -> new Purchase(in.whole(item + ".month"), spent(item)))
        .toList();
  }

  Expr capexTotal() {
    return capexTotal.get();
  }

  /** Returns the capex paid before month 1. */
  Expr upFront() {
    return in.items("capex").stream().map(this::upFront).reduce(in.graph().constant(0), Expr::plus);
  }

  Expr upFront(String item) {
    return in.whole(item + ".month") == 0 ? spent(item) : in.graph().constant(0);
  }

  /** Returns the capex due in each month from 1. */
  FactoredSum capexDue() {
    return capexDue(in.items("capex"));
  }

  FactoredSum capexDue(List<String> items) {
    List<FactoredSum> due = new ArrayList<>();
    for (String item : items) {
      Expr now = in.months().month().equalTo(in.whole(item + ".month"));
      due.add(
          now.is(0) ? FactoredSum.of(now) : FactoredSum.of(LineItems.cost(in, item)).times(now));
    }
    return whileHeld(due);
  }

  /** Returns what is paid in each month from 1, to buy and to run. */
  Expr spending() {
    return monthly().plus(capexDue()).value();
  }

  /** Returns the cost of running in each month. */
  FactoredSum monthly() {
    return FactoredSum.sum(in.graph(), running.get().values());
  }

  Expr opexTotal() {
    return monthly().total(in.months());
  }

  Expr residual() {
    Expr sum = in.get("residual.amount");
    for (String item : resold()) {
      sum = sum.plus(resale(item));
    }
    return in.has("residual.floor") ? sum.max(in.get("residual.floor")) : sum;
  }

  /** Returns the capex items that are sold at the end. */
  List<String> resold() {
    return in.items("capex").stream().filter(item -> in.has(item + ".resale_share")).toList();
  }

  Expr resale(String item) {
    return spent(item).times(in.get(item + ".resale_share"));
  }

  Expr tco() {
    return capexTotal().plus(opexTotal()).minus(residual());
  }

  Map<String, Expr> breakdown() {
    Map<String, Expr> totals = new HashMap<>();
    in.items("capex")
        .forEach(item -> totals.merge(in.word(item + ".category"), spent(item), Expr::plus));
    running
        .get()
        .forEach((category, cost) -> totals.merge(category, cost.total(in.months()), Expr::plus));
    Map<String, Expr> ordered = new LinkedHashMap<>();
    ClusterModel.CATEGORIES.stream()
        .filter(totals::containsKey)
        .forEach(c -> ordered.put(c, totals.get(c)));
    ordered.put("residual", residual().negated());
    return ordered;
  }

  private Expr sumOfPurchases() {
    return in.items("capex").stream().map(this::spent).reduce(in.graph().constant(0), Expr::plus);
  }

  /** Returns an item's cost, or 0 in a trial that has left before it is due. */
  private Expr spent(String item) {
    int month = in.whole(item + ".month");
    Expr cost = LineItems.cost(in, item);
    return month == 0 ? cost : cost.times(holding.held().at(month));
  }

  /** Returns what these opex items cost in each month. */
  FactoredSum opex(List<String> items) {
    return whileHeld(items.stream().map(item -> FactoredSum.of(perMonth(in, item))).toList());
  }

  List<Charge> charges() {
    List<Charge> charges = new ArrayList<>();
    if (in.has("power")) {
      FactoredSum bill = operations.kilowattHours().times(in.get("power.price_per_kwh"));
      charges.add(new Charge("electricity", "Electricity", "power", bill));
    }
    if (in.has("reliability.repair_cost")) {
      Expr perHour = operations.gpuRate().times(in.get("reliability.repair_cost"));
      charges.add(
          new Charge("repairs", "Repairs", "maintenance", operations.busy().times(perHour)));
    }
    if (in.has("checkpoint.write_price_per_gb")) {
      FactoredSum writes = operations.saves().times(FailureTerms.saveCost(in));
      charges.add(new Charge("checkpoint_writes", "Checkpoint writes", "storage", writes));
    }
    if (in.has("contract")) {
      Expr price =
          in.has("contract.per_month")
              ? in.get("contract.per_month")
              : in.get("contract.price_per_gpu_hour").times(operations.gpuHours());
      FactoredSum bill = FactoredSum.whole(operations.live()).times(price);
      charges.add(new Charge("contract_bill", "Contract", "rental", bill));
      charges.add(new Charge("exit_fee", "Exit fee", "rental", FactoredSum.of(holding.exitFee())));
    }
    return charges;
  }

  private FactoredSum whileHeld(List<FactoredSum> amounts) {
    return FactoredSum.sum(in.graph(), amounts).times(FactoredSum.whole(holding.held()));
  }

  private Map<String, FactoredSum> runningByCategory() {
    Map<String, List<String>> items = new LinkedHashMap<>();
    for (String item : in.items("opex")) {
      items.computeIfAbsent(in.word(item + ".category"), _ -> new ArrayList<>()).add(item);
    }
    Map<String, FactoredSum> costs = new LinkedHashMap<>();
    items.forEach((category, paths) -> costs.put(category, opex(paths)));
    Map<String, FactoredSum> charged = new LinkedHashMap<>();
    charges().forEach(charge -> charged.merge(charge.category, charge.amount, FactoredSum::plus));
    charged.forEach((category, amount) -> costs.merge(category, amount, FactoredSum::plus));
    return costs;
  }
}
