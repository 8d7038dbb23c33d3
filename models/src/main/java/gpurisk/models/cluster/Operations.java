package gpurisk.models.cluster;

import gpurisk.engine.formula.Linear;
import gpurisk.engine.graph.Expr;
import gpurisk.models.Inputs;
import gpurisk.models.Whole;
import gpurisk.models.checkpoint.Failures;

/** What the cluster does each month, in hours and kilowatt-hours. */
final class Operations {
  static final double MONTH_HOURS = 730;

  private final Inputs in;
  private final Tenure tenure;

  Operations(Inputs in, Tenure tenure) {
    this.in = in;
    this.tenure = tenure;
  }

  Expr nodes() {
    return Whole.ceil(in.get("cluster.gpus").over(in.get("cluster.gpus_per_node")));
  }

  Expr gpuHours() {
    return in.get("cluster.gpus").times(MONTH_HOURS);
  }

  Expr live() {
    return in.months()
        .month()
        .minus(in.get("cluster.delay_months"))
        .clamp(0, 1)
        .times(tenure.held());
  }

  Expr gpuRate() {
    return Failures.gpuRate(in, "cluster.gpus_per_node");
  }

  /** Returns the failure terms. Only the choice of an interval needs the price of a GPU-hour. */
  Failures failures(boolean priced) {
    Expr jobGpus = in.get("reliability.job_gpus");
    Expr saveHours =
        priced && in.has("alternative") && in.has("checkpoint.write_price_per_gb")
            ? Failures.saveCost(in)
                .over(jobGpus.times(in.get("alternative.price_per_gpu_hour").at(1)))
            : in.graph().constant(0);
    return Failures.of(in, jobGpus.times(gpuRate()), saveHours);
  }

  Expr goodput() {
    return in.has("checkpoint") ? interval().over(cycle()) : in.graph().constant(1);
  }

  /** Returns the saves made in a month. */
  Linear saves() {
    return busy().times(in.get("reliability.job_gpus").times(cycle()).into(1));
  }

  Linear busy() {
    return busyShare().times(gpuHours());
  }

  Linear useful() {
    return inHours()
        ? Linear.whole(live().times(wanted().min(full().times(availability()))))
        : busyShare().times(full());
  }

  Linear demanded() {
    return (inHours() ? Linear.whole(wanted()) : Linear.whole(wanted()).times(full()))
        .plus(burst());
  }

  /** Returns demanded less useful, taken apart so that it is exactly 0 when all is served. */
  Linear rented() {
    Linear unserved =
        inHours()
            ? Linear.whole(wanted().minus(useful().value()))
            : Linear.whole(wanted().minus(busyShare().value())).times(full());
    return unserved.plus(burst());
  }

  Expr itKilowatts() {
    Expr host = in.get("power.host_watts_per_node").over(in.get("cluster.gpus_per_node"));
    return in.get("cluster.gpus").times(in.get("power.gpu_watts").plus(host)).over(1000);
  }

  Linear kilowattHours() {
    if (!in.has("power")) {
      return Linear.of(in.graph().constant(0));
    }
    Expr idle = in.get("power.idle_share");
    return Linear.whole(live())
        .times(idle)
        .plus(busyShare().times(idle.from(1)))
        .times(itKilowatts().times(MONTH_HOURS).times(in.get("power.pue")));
  }

  private Expr interval() {
    return failures(false).interval(in);
  }

  private Expr cycle() {
    return failures(false).cycle(interval());
  }

  /** Returns live * load. */
  private Linear busyShare() {
    Expr share = inHours() ? wanted().over(full()) : wanted();
    return Linear.whole(live().times(share.min(availability())));
  }

  private Expr availability() {
    Expr down =
        in.get("cluster.gpus_per_node").times(in.get("reliability.repair_hours")).times(gpuRate());
    return down.plus(1).into(1);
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

  private Linear burst() {
    return Linear.of(in.get("demand.burst_gpu_hours_per_month"));
  }
}
