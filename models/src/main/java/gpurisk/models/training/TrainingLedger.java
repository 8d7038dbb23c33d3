package gpurisk.models.training;

import static gpurisk.models.declare.Unit.HOURS;
import static gpurisk.models.declare.Unit.MONEY;
import static gpurisk.models.ledger.Calculation.sum;
import static gpurisk.models.ledger.LedgerLine.flow;
import static gpurisk.models.ledger.LedgerLine.level;
import static gpurisk.models.ledger.LedgerLine.once;

import gpurisk.engine.graph.Expr;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.models.declare.LineItems;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.ModelTerms;
import gpurisk.models.declare.Unit;
import gpurisk.models.ledger.Calculation;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.LedgerPlan.Draft;
import gpurisk.models.ledger.LineSource;
import gpurisk.models.playout.FailureLog.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Lists a run's failures, and says how they add up to its days and its cost.
 *
 * @param arguments those of the playout
 * @param replay gives a trial's failures from its values of those
 */
record TrainingLedger(
    ModelInputs in,
    ModelTerms terms,
    List<Expr> arguments,
    Function<double[], List<Failure>> replay) {

  /** Takes the hours of work and between saves, and the terms of the saves. */
  LedgerPlan plan(Expr workHours, Expr interval, FailureTerms saving) {
    LedgerLine number = level("failure", "Failure", Unit.COUNT);
    LedgerPlan plan =
        new LedgerPlan(LedgerPlan.Rows.FAILURES, number, each(f -> (double) f.number()));
    Draft time = plan.statement("Time", "");
    Draft cost = plan.statement("Cost", "");
    Draft job = plan.statement("The job", "");
    Draft log =
        plan.statement(
            "Failures",
            "The time lost is that since the last usable save. A failure during a restart loses"
                + " none, and cuts that restart short.");

    LedgerLine gpus = given(job, once("gpus", "GPUs", Unit.COUNT), in.get("training.gpus"));
    LedgerLine price =
        given(
            job,
            once("price_per_gpu_hour", "Rent of a GPU-hour", MONEY),
            in.get("training.price_per_gpu_hour"));
    LedgerLine hourly =
        job.calculated(once("rent_per_hour", "Rent of the job's hour", MONEY), gpus.times(price));
    given(job, once("interval_minutes", "Work between saves", Unit.MINUTES), interval.times(60));
    LedgerLine saves = given(job, TrainingOutput.CHECKPOINTS);
    LedgerLine stall =
        given(
            job,
            once("stall_seconds", "Stall of a save", Unit.SECONDS),
            saving.stall().times(3600));
    output(job, TrainingOutput.FAILURES, number.highest());

    log.given(level("day", "Days in", Unit.NUMBER), each(f -> f.hour() / 24));
    LedgerLine lost = log.given(flow("lost_hours", "Time lost", HOURS), each(Failure::lostHours));
    LedgerLine restart =
        log.given(flow("restart_hours", "Restart", HOURS), each(Failure::restartHours));
    LedgerLine delay = log.calculated(flow("delay_hours", "Delay", HOURS), lost.plus(restart));
    LedgerLine rent = log.calculated(LedgerLine.money("cost", "Cost"), delay.times(hourly));
    log.calculated(level("cumulative_cost", "Cost so far", MONEY), rent.soFar());

    LedgerLine work = given(time, once("work_hours", "Work", HOURS), workHours);
    List<LedgerLine> saved =
        List.of(
            time.calculated(
                once("stall_hours", "Stalled to save", HOURS),
                saves.times(stall).over(Calculation.of(3600))),
            given(
                time, once("persist_hours", "Waiting for the last save", HOURS), saving.persist()));
    List<LedgerLine> failed =
        List.of(
            time.calculated(once("all_lost_hours", "Lost to failures", HOURS), lost.total()),
            time.calculated(once("all_restart_hours", "Restarting", HOURS), restart.total()));
    LedgerLine wall =
        time.calculated(
            once("wall_hours", "In all", HOURS), work.plus(sum(saved)).plus(sum(failed)));
    output(time, TrainingOutput.WALL_DAYS, wall.over(Calculation.of(24)));
    output(time, TrainingOutput.GPU_HOURS, wall.times(gpus));
    output(time, TrainingOutput.GOODPUT, work.over(wall));

    List<LedgerLine> rents =
        List.of(
            cost.calculated(once("work_cost", "Rent while working", MONEY), work.times(hourly)),
            cost.calculated(
                once("saving_cost", "Rent while saving", MONEY), sum(saved).times(hourly)),
            cost.calculated(once("failure_cost", "Rent lost to failures", MONEY), rent.total()));
    List<LedgerLine> parts = new ArrayList<>();
    parts.add(output(cost, TrainingOutput.COMPUTE_COST, sum(rents)));
    parts.add(given(cost, TrainingOutput.CHECKPOINT_COST));
    for (String item : in.items("costs")) {
      parts.add(given(cost, LedgerLine.item(item, LedgerLine.Kind.ONCE), LineItems.cost(in, item)));
    }
    output(cost, TrainingOutput.TOTAL_COST, sum(parts));
    return plan;
  }

  private LineSource each(ToDoubleFunction<Failure> part) {
    return new LineSource.Events(
        arguments, values -> replay.apply(values).stream().mapToDouble(part).toArray());
  }

  private LedgerLine output(Draft statement, TrainingOutput output, Calculation calculation) {
    return statement.tied(
        LedgerLine.of(output.spec()), calculation, LineSource.once(terms.valueOf(output.spec())));
  }

  private LedgerLine given(Draft statement, TrainingOutput output) {
    return given(statement, LedgerLine.of(output.spec()), terms.valueOf(output.spec()));
  }

  private static LedgerLine given(Draft statement, LedgerLine line, Expr value) {
    return statement.given(line, LineSource.once(value));
  }
}
