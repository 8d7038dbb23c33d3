package gpurisk.models.cluster;

import static gpurisk.models.declare.Unit.MONEY;

import gpurisk.engine.graph.Expr;
import gpurisk.models.CashFlows;
import gpurisk.models.Equations;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.models.declare.Ambiguity;
import gpurisk.models.declare.LineItems;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.ModelTerms;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Unit;
import gpurisk.models.finance.SeveralRates;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.problems.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Names the cluster's results. */
final class ClusterEquations implements Equations, CashFlows {
  private final ModelInputs in;
  private final HoldingPeriod holding;
  private final Operations operations;
  private final Costs costs;
  private final Returns returns;
  private final ModelTerms terms = new ModelTerms();

  ClusterEquations(ModelInputs in) {
    this.in = in;
    holding = new HoldingPeriod(in);
    operations = new Operations(in, holding);
    costs = new Costs(in, operations, holding);
    returns = new Returns(in, operations, costs, holding);
    offerCosts();
    if (in.has("alternative")) {
      offerReturns();
    }
    offerOperations();
    offerFields();
  }

  private void offerCosts() {
    terms.output(ClusterOutput.TCO.spec(), costs::tco);
    terms.output(ClusterOutput.CAPEX_TOTAL.spec(), costs::capexTotal);
    terms.output(ClusterOutput.OPEX_TOTAL.spec(), costs::opexTotal);
    terms.output(ClusterOutput.RESIDUAL_VALUE.spec(), costs::residual);
    terms.output(ClusterOutput.COST_PER_USEFUL_GPU_HOUR.spec(), this::unitCost);
    terms.result("month_cost", MONEY, () -> costs.monthly().value());
    if (in.has("contract")) {
      terms.output(ClusterOutput.EXIT_MONTH.spec(), holding::lastMonth);
    }
    if (in.has("loan")) {
      terms.output(ClusterOutput.FINANCING_NPV.spec(), returns::financingNpv);
    }
  }

  private void offerReturns() {
    terms.output(ClusterOutput.NPV.spec(), returns::npv);
    if (in.has("loan") || in.has("tax")) {
      terms.output(ClusterOutput.NET_NPV.spec(), returns::netNpv);
    }
    if (!in.items("capex").isEmpty()) {
      terms.output(ClusterOutput.PAYBACK_MONTH.spec(), returns::paybackMonth);
    }
    terms.output(ClusterOutput.MONTHLY_BENEFIT.spec(), returns::monthlyBenefit);
    OutputSpec presentCost = ClusterOutput.PRESENT_COST.spec();
    terms.output(
        in.has("tax") ? presentCost.labelled(presentCost.label() + " after tax") : presentCost,
        returns::presentCost);
    terms.output(ClusterOutput.BURST_COST.spec(), returns::burstCost);
    terms.result("month_benefit", MONEY, () -> returns.benefit().value());
    terms.result("month_cash", MONEY, returns::cash);
    terms.result("irr", Unit.SHARE, returns::irr);
  }

  private void offerOperations() {
    terms.output(ClusterOutput.USEFUL_GPU_HOURS.spec(), this::usefulHours);
    terms.output(
        ClusterOutput.ENERGY_KWH.spec(), () -> operations.kilowattHours().total(in.months()));
    terms.output(ClusterOutput.GOODPUT.spec(), () -> in.months().mean(operations.goodput()));
    if (in.has("checkpoint")) {
      Supplier<Expr> best = () -> failuresAtStart().bestInterval().times(60);
      terms.output(ClusterOutput.OPTIMAL_INTERVAL_MINUTES.spec(), best);
      terms.givenTo("checkpoint.interval_minutes", "optimal", Unit.MINUTES, best);
    }
    terms.given("nodes", Unit.COUNT, operations::nodes);
    if (in.has("power")) {
      terms.given("it_kw", Unit.NUMBER, operations::itKilowatts);
    }
    terms.result("live", Unit.SHARE, operations::live);
    terms.result("month_busy_gpu_hours", Unit.GPU_HOURS, () -> operations.busy().value());
    terms.result("month_useful_gpu_hours", Unit.GPU_HOURS, () -> operations.useful().value());
    terms.result("month_kwh", Unit.KWH, () -> operations.kilowattHours().value());
  }

  /** Lets formulas name a field that the scenario gave through its rival. */
  private void offerFields() {
    LineItems.offerCosts(in, "capex", terms);
    for (String section : List.of("opex", "benefits")) {
      for (String item : in.items(section)) {
        terms.given(item + ".per_month", MONEY, () -> Costs.perMonth(in, item));
        terms.given(item + ".per_year", MONEY, () -> Costs.perMonth(in, item).times(12));
      }
    }
    if (in.has("checkpoint")) {
      terms.given("checkpoint.stall_seconds", Unit.SECONDS, () -> FailureTerms.stallSeconds(in));
    }
  }

  private Expr usefulHours() {
    return operations.useful().total(in.months());
  }

  private Expr unitCost() {
    Expr hours = usefulHours();
    return hours
        .above(0)
        .select(costs.tco().dividedBy(hours), in.graph().constant(Double.POSITIVE_INFINITY));
  }

  private FailureTerms failuresAtStart() {
    return operations.failures(true).inMonth(1);
  }

  @Override
  public Optional<CashFlows> cashFlows() {
    return Optional.of(this);
  }

  @Override
  public Optional<Expr> rentingCost() {
    return in.has("alternative") ? Optional.of(returns.rentingCost()) : Optional.empty();
  }

  @Override
  public Optional<Expr> netCash() {
    return in.has("alternative") ? Optional.of(returns.cash()) : Optional.empty();
  }

  @Override
  public Expr upFront() {
    return costs.upFront();
  }

  @Override
  public Expr spending() {
    return costs.spending();
  }

  @Override
  public Expr demanded() {
    return operations.demanded().value();
  }

  @Override
  public ModelTerms terms() {
    return terms;
  }

  @Override
  public Map<String, Expr> breakdown() {
    return costs.breakdown();
  }

  @Override
  public Optional<FailureTerms> failures() {
    return in.has("checkpoint") ? Optional.of(failuresAtStart()) : Optional.empty();
  }

  @Override
  public Optional<Ambiguity> ambiguity(String term) {
    return term.equals("irr") ? Optional.of(SeveralRates.of(returns.flows())) : Optional.empty();
  }

  @Override
  public Optional<LedgerPlan> ledger() {
    return Optional.of(new ClusterLedger(in, terms, holding, operations, costs, returns).plan());
  }

  @Override
  public List<String> leftOut() {
    Set<String> categories = breakdown().keySet();
    List<String> missing = new ArrayList<>();
    if (in.has("demand.utilization") && in.get("demand.utilization").bounds().low() >= 1) {
      missing.add("Realistic utilization: every GPU is taken to be busy all the time.");
    }
    if (!categories.contains("networking")) {
      missing.add("Networking: no item has the category networking.");
    }
    if (!categories.contains("facility")) {
      missing.add("Facility: no item has the category facility.");
    }
    if (!categories.contains("power")) {
      missing.add("Power: there is no power section, and no item has the category power.");
    }
    if (!categories.contains("staff")) {
      missing.add("Staff: no item has the category staff.");
    }
    return missing;
  }

  @Override
  public void check() {
    int horizon = in.months().horizon();
    for (String item : in.items("capex")) {
      int month = in.whole(item + ".month");
      if (month > horizon) {
        in.refuse(
            Code.OUT_OF_RANGE,
            item + ".month",
            "found " + month + ", but it must be from 0 to the horizon, " + horizon);
      }
    }
    for (String section : List.of("benefits", "tax")) {
      if (in.has(section) && !in.has("alternative")) {
        in.warn(
            Code.NO_EFFECT,
            section,
            "has no effect: without an alternative section, only costs are reported");
      }
    }
    for (String path : List.of("reliability.repair_hours", "reliability.repair_cost")) {
      if (in.has(path)
          && in.get(path).bounds().high() > 0
          && Stream.of("gpu_mtbf_hours", "failures_per_gpu_year", "failures_per_1000_node_days")
              .noneMatch(rate -> in.has("reliability." + rate))) {
        in.warn(
            Code.NO_EFFECT, path, "has no effect without a failure rate, such as gpu_mtbf_hours");
      }
    }
    if (in.get("reliability.job_gpus").bounds().low() > in.get("cluster.gpus").bounds().high()) {
      in.warn(Code.PROBABLE_TYPO, "reliability.job_gpus", "is more than the cluster's GPUs");
    }
    warnOfUnits();
    warnOfTerms();
  }

  /** Warns of values that are allowed, but make more sense in another unit. */
  private void warnOfUnits() {
    if (isWithin("power.gpu_watts", 0.01, 5)) {
      in.warn(Code.PROBABLE_TYPO, "power.gpu_watts", "is in watts, but looks like kilowatts");
    }
    for (String path : List.of("loan.term_months", "tax.depreciation_months")) {
      if (isWithin(path, 2, 10) && in.months().horizon() >= 24) {
        in.warn(Code.PROBABLE_TYPO, path, "is in months, but looks like years");
      }
    }
    if (isWithin("contract.exit_when", 2, Double.POSITIVE_INFINITY)) {
      in.warn(
          Code.PROBABLE_TYPO,
          "contract.exit_when",
          "is a test, and any number but 0 holds, so notice is given in month 1; for a set month,"
              + " write a test such as month >= 12");
    }
  }

  /** Warns of terms that don't fit each other. */
  private void warnOfTerms() {
    int last = Math.min(in.months().horizon(), in.whole("contract.term_months"));
    if (isWithin("cluster.delay_months", last, Double.POSITIVE_INFINITY)) {
      in.warn(
          Code.PROBABLE_TYPO,
          "cluster.delay_months",
          "covers every month held, so no work is ever done");
    }
    for (String item : in.items("capex")) {
      if (isWithin(item + ".month", last + 1, in.months().horizon())) {
        in.warn(
            Code.PROBABLE_TYPO,
            item + ".month",
            "is after the contract's term, so the item is never bought");
      }
    }
    if (in.has("loan.amount")
        && in.get("loan.amount").bounds().low() > 1.1 * costs.capexTotal().bounds().high()) {
      in.warn(
          Code.PROBABLE_TYPO,
          "loan.amount",
          "is well above all the capex, and all of it counts in financing_npv");
    }
  }

  /** Tells whether the scenario gives this field, and between these limits in every trial. */
  private boolean isWithin(String path, double low, double high) {
    return in.has(path)
        && in.get(path).bounds().low() >= low
        && in.get(path).bounds().high() <= high;
  }
}
