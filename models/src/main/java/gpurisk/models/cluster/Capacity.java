package gpurisk.models.cluster;

import gpurisk.engine.graph.Expr;
import gpurisk.models.WholeNumbers;
import gpurisk.models.checkpoint.FailureTerms;

/** What one pool can do in each month, whatever is demanded of it. */
record Capacity(PoolInputs in, HoldingPeriod holding) {
  static final double MONTH_HOURS = 730;

  Expr nodes() {
    return WholeNumbers.ceil(in.get("cluster.gpus").dividedBy(in.get("cluster.gpus_per_node")));
  }

  Expr gpuHours() {
    return in.get("cluster.gpus").times(MONTH_HOURS);
  }

  Expr live() {
    return in.months()
        .month()
        .minus(holding.start())
        .minus(in.get("cluster.delay_months"))
        .clamp(0, 1)
        .times(holding.unexpired());
  }

  Expr gpuRate() {
    return FailureTerms.gpuRate(in, "cluster.gpus_per_node");
  }

  /**
   * Returns the failure terms that choose an interval: month 1's, with a save weighed against the
   * price of a GPU-hour.
   */
  FailureTerms failuresAtStart() {
    return failures(
            Income.price(in)
                .filter(_ -> in.has("checkpoint.write_price_per_gb"))
                .map(
                    price ->
                        FailureTerms.saveCost(in)
                            .dividedBy(in.get("reliability.job_gpus").times(in.get(price).at(1))))
                .orElse(in.graph().constant(0)))
        .inMonth(1);
  }

  Expr goodput() {
    return in.has("checkpoint") ? interval().dividedBy(cycle()) : in.graph().constant(1);
  }

  /** Returns the mean hours from one save to the next. */
  Expr cycle() {
    return failures(in.graph().constant(0)).cycle(interval());
  }

  Expr itKilowatts() {
    Expr host = in.get("power.host_watts_per_node").dividedBy(in.get("cluster.gpus_per_node"));
    return in.get("cluster.gpus").times(in.get("power.gpu_watts").plus(host)).dividedBy(1000);
  }

  /** Returns the share of the time that a node is not being repaired. */
  Expr availability() {
    Expr down =
        in.get("cluster.gpus_per_node").times(in.get("reliability.repair_hours")).times(gpuRate());
    return down.plus(1).reciprocal();
  }

  /** Returns the useful hours of a whole month with every GPU busy. */
  Expr full() {
    return gpuHours().times(in.get("cluster.speed")).times(goodput());
  }

  private Expr interval() {
    return failures(in.graph().constant(0)).interval(in);
  }

  private FailureTerms failures(Expr saveHours) {
    return FailureTerms.of(in, in.get("reliability.job_gpus").times(gpuRate()), saveHours);
  }
}
