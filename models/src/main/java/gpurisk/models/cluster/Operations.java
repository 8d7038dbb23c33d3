package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.graph.Expr;
import gpurisk.models.WholeNumbers;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.models.declare.ModelInputs;

/** What the cluster does each month, in hours and kilowatt-hours. */
final class Operations {
  static final double MONTH_HOURS = 730;

  private final ModelInputs in;
  private final HoldingPeriod holding;

  Operations(ModelInputs in, HoldingPeriod holding) {
    this.in = in;
    this.holding = holding;
  }

  Expr nodes() {
    return WholeNumbers.ceil(in.get("cluster.gpus").dividedBy(in.get("cluster.gpus_per_node")));
  }

  Expr gpuHours() {
    return in.get("cluster.gpus").times(MONTH_HOURS);
  }

  Expr live() {
    return in.months()
        .month()
        .minus(in.get("cluster.delay_months"))
        .clamp(0, 1)
        .times(holding.held());
  }

  Expr gpuRate() {
    return FailureTerms.gpuRate(in, "cluster.gpus_per_node");
  }

  /** Returns the failure terms. Only the choice of an interval needs the price of a GPU-hour. */
  FailureTerms failures(boolean priced) {
    Expr jobGpus = in.get("reliability.job_gpus");
    Expr saveHours =
        priced && in.has("alternative") && in.has("checkpoint.write_price_per_gb")
            ? FailureTerms.saveCost(in)
                .dividedBy(jobGpus.times(in.get("alternative.price_per_gpu_hour").at(1)))
            : in.graph().constant(0);
    return FailureTerms.of(in, jobGpus.times(gpuRate()), saveHours);
  }

  Expr goodput() {
    return in.has("checkpoint") ? interval().dividedBy(cycle()) : in.graph().constant(1);
  }

  /** Returns the saves made in a month. */
  FactoredSum saves() {
    return busy().times(in.get("reliability.job_gpus").times(cycle()).reciprocal());
  }

  FactoredSum busy() {
    return busyShare().times(gpuHours());
  }

  FactoredSum useful() {
    return inHours()
        ? FactoredSum.whole(live().times(wanted().min(full().times(availability()))))
        : busyShare().times(full());
  }

  FactoredSum demanded() {
    return (inHours() ? FactoredSum.whole(wanted()) : FactoredSum.whole(wanted()).times(full()))
        .plus(burst());
  }

  /** Returns demanded less useful, taken apart so that it is exactly 0 when all is served. */
  FactoredSum rented() {
    FactoredSum unserved =
        inHours()
            ? FactoredSum.whole(wanted().minus(useful().value()))
            : FactoredSum.whole(wanted().minus(busyShare().value())).times(full());
    return unserved.plus(burst());
  }

  Expr itKilowatts() {
    Expr host = in.get("power.host_watts_per_node").dividedBy(in.get("cluster.gpus_per_node"));
    return in.get("cluster.gpus").times(in.get("power.gpu_watts").plus(host)).dividedBy(1000);
  }

  FactoredSum kilowattHours() {
    if (!in.has("power")) {
      return FactoredSum.of(in.graph().constant(0));
    }
    Expr idle = in.get("power.idle_share");
    return FactoredSum.whole(live())
        .times(idle)
        .plus(busyShare().times(idle.subtractedFrom(1)))
        .times(itKilowatts().times(MONTH_HOURS).times(in.get("power.pue")));
  }

  private Expr interval() {
    return failures(false).interval(in);
  }

  private Expr cycle() {
    return failures(false).cycle(interval());
  }

  /** Returns live * load. */
  private FactoredSum busyShare() {
    Expr share = inHours() ? wanted().dividedBy(full()) : wanted();
    return FactoredSum.whole(live().times(share.min(availability())));
  }

  private Expr availability() {
    Expr down =
        in.get("cluster.gpus_per_node").times(in.get("reliability.repair_hours")).times(gpuRate());
    return down.plus(1).reciprocal();
  }

  private Expr full() {
    return gpuHours().times(in.get("cluster.speed")).times(goodput());
  }

  private boolean inHours() {
    return in.has("demand.useful_gpu_hours_per_month");
  }

  private Expr wanted() {
    return in.get(inHours() ? "demand.useful_gpu_hours_per_month" : "demand.utilization");
  }

  private FactoredSum burst() {
    return FactoredSum.of(in.get("demand.burst_gpu_hours_per_month"));
  }
}
