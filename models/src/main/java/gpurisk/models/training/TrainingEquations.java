package gpurisk.models.training;

import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.models.Equations;
import gpurisk.models.FiniteRun;
import gpurisk.models.WholeNumbers;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.models.declare.Lazy;
import gpurisk.models.declare.LineItems;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.ModelTerms;
import gpurisk.models.declare.StopCondition;
import gpurisk.models.declare.Unit;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.playout.BurstPlayout;
import gpurisk.models.playout.BurstyFaults;
import gpurisk.models.playout.EvenPlayout;
import gpurisk.models.playout.FaultTrace;
import gpurisk.models.playout.Playout;
import gpurisk.models.playout.TrainingJob;
import gpurisk.models.playout.WeibullGaps;
import gpurisk.problems.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** A training run's time and cost. */
final class TrainingEquations implements Equations, FiniteRun {
  private static final String GPUS = "training.gpus";
  private static final String SHAPE = "reliability.failure_shape";
  private static final String INTERVAL = "checkpoint.interval_minutes";
  private static final String OPTIMAL = "optimal";
  private static final String TRACE = "reliability.trace";

  /** The most copies of a log that one job may overlay. */
  private static final double MOST_REPLAYS = 10_000;

  private record Course(Expr wallHours, Expr failures) {}

  private final ModelInputs in;
  private final Lazy<Optional<FaultTrace>> trace = new Lazy<>(this::readTrace);
  private final ModelTerms terms = new ModelTerms();

  TrainingEquations(ModelInputs in) {
    this.in = in;
    terms.output(TrainingOutput.TOTAL_COST.spec(), this::totalCost);
    terms.output(TrainingOutput.COMPUTE_COST.spec(), this::computeCost);
    terms.output(TrainingOutput.CHECKPOINT_COST.spec(), this::checkpointCost);
    terms.output(TrainingOutput.WALL_DAYS.spec(), () -> course().wallHours.dividedBy(24));
    terms.output(TrainingOutput.GPU_HOURS.spec(), this::gpuHours);
    terms.output(TrainingOutput.FAILURES.spec(), () -> course().failures);
    terms.output(TrainingOutput.CHECKPOINTS.spec(), this::saves);
    terms.output(TrainingOutput.GOODPUT.spec(), () -> workHours().dividedBy(course().wallHours));
    terms.output(TrainingOutput.OPTIMAL_INTERVAL_MINUTES.spec(), this::ownBest);
    terms.givenTo(INTERVAL, OPTIMAL, Unit.MINUTES, this::optimal);
    terms.given("nodes", Unit.COUNT, this::nodes);
    terms.given("training.compute_days", Unit.DAYS, () -> workHours().dividedBy(24));
    if (in.has("training.parameters")) {
      terms.given("training.flops_per_token", Unit.NUMBER, this::flopsPerToken);
    }
    terms.given("checkpoint.stall_seconds", Unit.SECONDS, () -> FailureTerms.stallSeconds(in));
    LineItems.offerCosts(in, "costs", terms);
  }

  @Override
  public Optional<FiniteRun> finiteRun() {
    return Optional.of(this);
  }

  @Override
  public Expr workHours() {
    if (!in.has("training.tokens")) {
      return in.get("training.compute_days").times(24);
    }
    Expr speed = in.get(GPUS).times(in.get("training.peak_tflops")).times(in.get("training.mfu"));
    return in.get("training.tokens").times(flopsPerToken()).dividedBy(speed.times(3600e12));
  }

  @Override
  public Optional<BurstyFaults> bursts() {
    Expr faults = faultRate();
    if (faults.is(0) || (trace.get().isEmpty() && in.get(SHAPE).is(1))) {
      return Optional.empty();
    }
    Expr rollbacks = FailureTerms.rollbackRate(in);
    return Optional.of(
        trace.get().isPresent()
            ? new BurstyFaults(trace.get().get(), faults, nodes(), rollbacks, failureSeed())
            : new BurstyFaults(new WeibullGaps(), faults, in.get(SHAPE), rollbacks, failureSeed()));
  }

  @Override
  public boolean awaitsSearch() {
    return searchedMinutes().isEmpty() && in.uses(INTERVAL, OPTIMAL) && bursts().isPresent();
  }

  @Override
  public OptionalDouble searchedMinutes() {
    return in.searchedMinutes();
  }

  @Override
  public ModelTerms terms() {
    return terms;
  }

  @Override
  public Optional<FailureTerms> failures() {
    return Optional.of(failureTerms(true));
  }

  @Override
  public Map<String, Expr> breakdown() {
    Map<String, Expr> byCategory = new TreeMap<>(Map.of("compute", computeCost()));
    if (!FailureTerms.saveCost(in).is(0)) {
      byCategory.put("storage", checkpointCost());
    }
    for (String item : in.items("costs")) {
      byCategory.merge(in.word(item + ".category"), LineItems.cost(in, item), Expr::plus);
    }
    return byCategory;
  }

  @Override
  public Optional<LedgerPlan> ledger() {
    FailureTerms f = failureTerms(false);
    TrainingLedger ledger =
        f.rate().is(0)
            ? new TrainingLedger(in, terms, List.of(), _ -> List.of())
            : new TrainingLedger(in, terms, playoutArguments(f), playout()::failures);
    return Optional.of(ledger.plan(workHours(), interval(), f));
  }

  @Override
  public List<StopCondition> stops() {
    Expr failures = course().failures;
    return failures.isConstant()
        ? List.of()
        : List.of(
            NeverFinishesReason.stop(
                failures, workHours(), interval(), failureTerms(true), bursts().isEmpty()));
  }

  @Override
  public List<String> leftOut() {
    List<String> missing = new ArrayList<>();
    if (faultRate().is(0)) {
      missing.add("Hardware faults: the reliability section has no failure rate.");
    }
    if (!failureTerms(false).rate().is(0) && !in.has("reliability.restart_minutes")) {
      missing.add("Restarts: work is taken to resume the moment that it fails.");
    }
    Map<String, Expr> categories = breakdown();
    for (String category : List.of("storage", "data", "experiments")) {
      if (!categories.containsKey(category)) {
        missing.add("The rest of the budget: no item has the category " + category + ".");
      }
    }
    return missing;
  }

  @Override
  public void check() {
    boolean parameters = in.has("training.parameters");
    if (in.has("training.tokens")) {
      if (!parameters && !in.has("training.flops_per_token")) {
        in.refuse(
            Code.MISSING_KEY,
            "training.parameters",
            "is required with tokens, or else flops_per_token");
      } else if (parameters && in.has("training.flops_per_token")) {
        in.warn(
            Code.NO_EFFECT,
            "training.parameters",
            "counts only in formulas, since flops_per_token is given");
      }
    } else if (in.has("training.compute_days")) {
      for (String key : List.of("peak_tflops", "mfu", "parameters", "flops_per_token")) {
        if (in.has("training." + key)) {
          in.warn(
              Code.NO_EFFECT,
              "training." + key,
              "counts only in formulas, since compute_days is given");
        }
      }
    }
    if (in.has(SHAPE) && !in.has(TRACE) && faultRate().is(0)) {
      in.warn(
          Code.NO_EFFECT,
          SHAPE,
          "has no effect without a failure rate: rollbacks always come evenly");
    }
  }

  private Expr flopsPerToken() {
    return in.has("training.flops_per_token")
        ? in.get("training.flops_per_token")
        : in.get("training.parameters").times(6);
  }

  private Expr nodes() {
    return WholeNumbers.ceil(in.get(GPUS).dividedBy(in.get("training.gpus_per_node")));
  }

  private Optional<FaultTrace> readTrace() {
    if (!in.has(TRACE + ".nodes") || !in.has(TRACE + ".days")) {
      return Optional.empty();
    }
    Expr fleet = in.get(TRACE + ".nodes");
    Expr days = in.get(TRACE + ".days");
    if (!fleet.isConstant() || fleet.value() != Math.rint(fleet.value()) || fleet.value() > 1e9) {
      in.refuse(
          Code.OUT_OF_RANGE, TRACE + ".nodes", "must be a constant whole number, from 1 to 1B");
    } else if (!days.isConstant()) {
      in.refuse(Code.OUT_OF_RANGE, TRACE + ".days", "must be a constant above 0");
    } else if (nodes().bounds().low() > MOST_REPLAYS * fleet.value()) {
      in.refuse(
          Code.LIMIT_EXCEEDED,
          TRACE + ".nodes",
          "the job is over 10,000 times the size of this fleet, which is the limit; give a rate");
    } else {
      return in.trace(TRACE + ".file", (int) fleet.value(), days.value());
    }
    return Optional.empty();
  }

  /** Returns the job's faults an hour. */
  private Expr faultRate() {
    return trace
        .get()
        .map(log -> in.graph().call(log, List.of(nodes())))
        .orElseGet(() -> in.get(GPUS).times(FailureTerms.gpuRate(in, "training.gpus_per_node")));
  }

  /** Only the choice of an interval needs the price of a GPU-hour. */
  private FailureTerms failureTerms(boolean priced) {
    Expr saveHours =
        priced && in.has("checkpoint.write_price_per_gb")
            ? FailureTerms.saveCost(in).dividedBy(in.get(GPUS).times(price()))
            : in.graph().constant(0);
    return FailureTerms.of(in, faultRate(), saveHours);
  }

  private Expr ownBest() {
    return failureTerms(true).bestInterval().times(60);
  }

  private Expr optimal() {
    if (in.searchedMinutes().isPresent()) {
      return in.graph().constant(in.searchedMinutes().getAsDouble());
    }

    return ownBest();
  }

  private Expr interval() {
    return failureTerms(false).interval(in);
  }

  private Expr saves() {
    return TrainingJob.saves(workHours(), interval());
  }

  private Expr failureSeed() {
    return in.graph().draw(new Draw(FAILURE_DRAW, true));
  }

  private Course course() {
    FailureTerms f = failureTerms(false);
    if (f.rate().is(0)) {
      return new Course(workHours().plus(saves().times(f.stall())).plus(f.persist()), f.rate());
    }
    Expr wall = in.graph().call(playout(), playoutArguments(f));
    return new Course(wall, in.graph().part(wall, 1));
  }

  private Playout playout() {
    return bursts().<Playout>map(b -> new BurstPlayout(b.pattern())).orElse(EvenPlayout.SHARED);
  }

  private List<Expr> playoutArguments(FailureTerms f) {
    List<Expr> arguments =
        new ArrayList<>(
            List.of(
                workHours(),
                interval(),
                f.stall(),
                f.persist(),
                f.restart(),
                f.rate(),
                failureSeed()));
    bursts().ifPresent(b -> arguments.addAll(List.of(b.faults(), b.parameter(), b.rollbacks())));
    return arguments;
  }

  private Expr price() {
    return in.get("training.price_per_gpu_hour");
  }

  private Expr gpuHours() {
    return course().wallHours.times(in.get(GPUS));
  }

  private Expr computeCost() {
    return gpuHours().times(price());
  }

  private Expr checkpointCost() {
    Expr each = FailureTerms.saveCost(in);
    return each.is(0) ? each : saves().times(each);
  }

  private Expr totalCost() {
    return breakdown().values().stream().reduce(Expr::plus).orElseThrow();
  }
}
