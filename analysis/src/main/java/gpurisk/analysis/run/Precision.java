package gpurisk.analysis.run;

import gpurisk.analysis.Outcome;
import gpurisk.analysis.Sampling;
import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.engine.run.Workers;
import gpurisk.engine.tally.Summary;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import gpurisk.scenarios.problem.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs until the errors are small enough. It looks at them only after counts of trials that follow
 * from the earlier looks, so where it stops doesn't depend on the threads, and the result is that
 * of a plain run of as many trials.
 *
 * @param share of the P10 to P90 range for a percentile, and of 1 for a probability
 */
public record Precision(double share) {
  /** The limit when the user sets none. A percentile on the edge of a jump never settles. */
  public static final long MOST_TRIALS = 1_000_000_000;

  private static final String FLAG = "--precision";
  private static final long FIRST_LOOK = 16 * Workers.BLOCK;

  /** Percentiles are stored to 0.01% of the range, so no number of trials gets much nearer. */
  private static final double FINEST = 0.0002;

  public static Precision parse(String text) {
    double share = Numbers.parse(text).orElse(0);
    if (share < FINEST || share > 0.5) {
      throw new BadInput(
          FLAG,
          "found " + Spelling.quoted(text) + ", but it must be from 0.02% to 50%, as in 0.1%");
    }
    return new Precision(share);
  }

  /** Runs a study, whose number of trials is the most to run. */
  public RunResult run(Study limit) {
    long most = limit.settings().trials();
    Study study = withTrials(limit, Math.min(FIRST_LOOK, most));
    Plan plan = study.plan();
    Trials trials = Run.trials(study, plan);
    for (long done = 0; ; ) {
      long count = study.settings().trials();
      limit.workers().plan(count - done);
      trials.runTo(count);
      double excess = largestError(Run.result(study, plan, trials, Optional.empty())) / share;
      if (excess <= 1 || count == most) {
        return finished(study, plan, trials, excess);
      }
      double wanted = count * Math.clamp(1.05 * excess * excess, 1.25, 16);
      study =
          withTrials(
              limit, Math.min(Math.ceilDiv((long) wanted, Workers.BLOCK) * Workers.BLOCK, most));
      done = count;
      // A much longer run is worth compiling afresh. A hypercube is cut for one number of trials,
      // and a settled interval comes from the first ones.
      if (study.settings().sampling() == Sampling.LHS
          || count < Run.ADVICE_TRIALS
          || wanted > 8 * count) {
        plan = study.plan();
        trials = Run.trials(study, plan);
        done = 0;
      }
    }
  }

  private RunResult finished(Study study, Plan plan, Trials trials, double excess) {
    RunResult result = Run.result(study, plan, trials, Recommendation.of(study, plan));
    List<Problem> warnings = new ArrayList<>(result.warnings());
    if (excess > 1) {
      warnings.add(
          new Problem(
              Place.of(""),
              FLAG,
              "not reached in the "
                  + Numbers.grouped(study.settings().trials())
                  + " trials allowed; --trials raises that limit"));
    }
    return new RunResult(
        plan,
        study.settings(),
        result.outputs(),
        result.breakdown(),
        result.checkpoint(),
        warnings);
  }

  /** Returns the largest error: of the total cost or the main output, of NPV, and of payback. */
  private static double largestError(RunResult result) {
    return Stream.concat(
            Stream.of(result.main()),
            result.plan().modelOutput("npv").flatMap(npv -> result.output(npv.name())).stream())
        .mapToDouble(Precision::error)
        .reduce(result.payback().map(Payback::error).orElse(0.0), Math::max);
  }

  private static double error(Outcome outcome) {
    Summary summary = outcome.summary();
    if (outcome.isProbability()) {
      return outcome.meanError();
    }
    double range = summary.percentile(90) - summary.percentile(10);
    double most = 0;
    for (int percent : new int[] {10, 50, 90}) {
      double error = summary.percentileError(percent);
      if (error > 0 && Double.isFinite(summary.percentile(percent))) {
        most =
            Math.max(
                most,
                Double.isFinite(range)
                    ? error / range
                    : error / Math.abs(summary.percentile(percent)));
      }
    }
    return most;
  }

  private static Study withTrials(Study study, long trials) {
    return study.with(study.settings().withTrials(trials));
  }
}
