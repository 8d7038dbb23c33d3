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

  List<Purchase> purchases() {
    return in.items("capex").stream()
        .map(item -> new Purchase(in.whole(item + ".month"), spent(item)))
        .toList();
  }

  Expr capexTotal() {
    return capexTotal.get();
  }

  /** Returns the capex paid before month 1. */
  Expr upFront() {
    Expr sum = in.graph().constant(0);
    for (String item : in.items("capex")) {
      sum = in.whole(item + ".month") == 0 ? sum.plus(spent(item)) : sum;
    }
    return sum;
  }

  /** Returns the capex due in each month from 1. */
  FactoredSum capexDue() {
    List<FactoredSum> due = new ArrayList<>();
    for (String item : in.items("capex")) {
      Expr now = in.months().month().equalTo(in.whole(item + ".month"));
      due.add(
          now.is(0) ? FactoredSum.of(now) : FactoredSum.of(LineItems.cost(in, item)).times(now));
    }
    return FactoredSum.sum(in.graph(), due).times(FactoredSum.whole(holding.held()));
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
    for (String item : in.items("capex")) {
      if (in.has(item + ".resale_share")) {
        sum = sum.plus(spent(item).times(in.get(item + ".resale_share")));
      }
    }
    return in.has("residual.floor") ? sum.max(in.get("residual.floor")) : sum;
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

  private Map<String, FactoredSum> runningByCategory() {
    Map<String, List<FactoredSum>> items = new LinkedHashMap<>();
    for (String item : in.items("opex")) {
      items
          .computeIfAbsent(in.word(item + ".category"), _ -> new ArrayList<>())
          .add(FactoredSum.of(perMonth(in, item)));
    }
    Map<String, FactoredSum> costs = new LinkedHashMap<>();
    items.forEach(
        (category, parts) ->
            costs.put(
                category,
                FactoredSum.sum(in.graph(), parts).times(FactoredSum.whole(holding.held()))));
    if (in.has("power")) {
      costs.merge(
          "power",
          operations.kilowattHours().times(in.get("power.price_per_kwh")),
          FactoredSum::plus);
    }
    if (in.has("reliability.repair_cost")) {
      Expr perHour = operations.gpuRate().times(in.get("reliability.repair_cost"));
      costs.merge("maintenance", operations.busy().times(perHour), FactoredSum::plus);
    }
    if (in.has("checkpoint.write_price_per_gb")) {
      costs.merge(
          "storage", operations.saves().times(FailureTerms.saveCost(in)), FactoredSum::plus);
    }
    if (in.has("contract")) {
      Expr bill =
          in.has("contract.per_month")
              ? in.get("contract.per_month")
              : in.get("contract.price_per_gpu_hour").times(operations.gpuHours());
      costs.merge(
          "rental",
          FactoredSum.whole(operations.live()).times(bill).plus(FactoredSum.of(holding.exitFee())),
          FactoredSum::plus);
    }
    return costs;
  }
}
