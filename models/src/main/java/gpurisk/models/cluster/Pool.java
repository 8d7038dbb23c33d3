package gpurisk.models.cluster;

import gpurisk.engine.graph.Expr;

/** GPUs that are ordered, run and given up together, with the equations of each part of that. */
record Pool(
    PoolInputs in,
    HoldingPeriod holding,
    Capacity capacity,
    Operations operations,
    Assets assets,
    RunningCosts costs) {
  static Pool of(Capacity capacity, Dispatch dispatch) {
    PoolInputs in = capacity.in();
    HoldingPeriod holding = capacity.holding();
    Operations operations = new Operations(in, capacity, dispatch);
    return new Pool(
        in,
        holding,
        capacity,
        operations,
        new Assets(in, holding),
        new RunningCosts(in, operations, holding));
  }

  /** Returns S, or never, as it stands at each month's end. */
  Expr orderedMonth() {
    return holding.orNever(holding.start());
  }

  /** Returns E, or never, likewise. */
  Expr exitMonth() {
    return holding.orNever(holding.plannedEnd());
  }
}
