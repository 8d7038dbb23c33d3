package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.graph.Expr;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.models.declare.Lazy;
import gpurisk.models.declare.ModelInputs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one pool costs to run. */
final class RunningCosts {
  /** A running cost that the model works out, where the user gives an opex item. */
  record Charge(String key, String label, String category, FactoredSum amount) {}

  private final PoolInputs in;
  private final Operations operations;
  private final HoldingPeriod holding;
  private final Lazy<Map<String, FactoredSum>> running = new Lazy<>(this::runningByCategory);

  RunningCosts(PoolInputs in, Operations operations, HoldingPeriod holding) {
    this.in = in;
    this.operations = operations;
    this.holding = holding;
  }

  static Expr perMonth(ModelInputs in, String item) {
    return in.has(item + ".per_month")
        ? in.get(item + ".per_month")
        : in.get(item + ".per_year").dividedBy(12);
  }

  /** Returns the cost of running in each month. */
  FactoredSum monthly() {
    return FactoredSum.sum(in.graph(), running.get().values());
  }

  Map<String, FactoredSum> byCategory() {
    return running.get();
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
      Expr perHour = operations.capacity().gpuRate().times(in.get("reliability.repair_cost"));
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
              : in.get("contract.price_per_gpu_hour").times(operations.capacity().gpuHours());
      FactoredSum bill = FactoredSum.whole(operations.capacity().live()).times(price);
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
