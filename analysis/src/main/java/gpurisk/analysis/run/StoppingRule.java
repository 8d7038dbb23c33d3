package gpurisk.analysis.run;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.PaybackCurve;
import gpurisk.analysis.trials.Sampling;
import gpurisk.engine.run.Workers;
import gpurisk.engine.tally.Summary;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.NumberText;
import gpurisk.problems.Place;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.compile.CompiledScenario;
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
public record StoppingRule(double share) {
  /** The limit when the user sets none. A percentile on the edge of a jump never settles. */
  public static final long MOST_TRIALS = 1_000_000_000;

  private static final String FLAG = "--precision";
  private static final long FIRST_LOOK = 16 * Workers.BLOCK;

  /** Percentiles are stored to 0.01% of the range, so no number of trials gets much nearer. */
  private static final double FINEST = 0.0002;

  public static StoppingRule parse(String text) {
    double share = NumberGrammar.parse(text).orElse(0);
    if (share < FINEST || share > 0.5) {
      throw new BadInput(
          FLAG,
          "found " + Spelling.quoted(text) + ", but it must be from 0.02% to 50%, as in 0.1%");
    }
    return new StoppingRule(share);
  }

  /** Runs a study, whose number of trials is the most to run. */
  public RunSummary run(Evaluator limit) {
    long most = limit.settings().trials();
    Evaluator evaluator = withTrials(limit, Math.min(FIRST_LOOK, most));
    CompiledScenario compiled = evaluator.plan();
    GuardedTrials trials = Run.trials(evaluator, compiled);
    for (long done = 0; ; ) {
      long count = evaluator.settings().trials();
      limit.workers().plan(count - done);
      trials.runTo(count);
      double excess =
          largestError(Run.result(evaluator, compiled, trials, Optional.empty())) / share;
      if (excess <= 1 || count == most) {
        return finished(evaluator, compiled, trials, excess);
      }
      double wanted = count * Math.clamp(1.05 * excess * excess, 1.25, 16);
      evaluator =
          withTrials(
              limit, Math.min(Math.ceilDiv((long) wanted, Workers.BLOCK) * Workers.BLOCK, most));
      done = count;
      // A much longer run is worth compiling afresh. A hypercube is cut for one number of trials,
      // and a settled interval comes from the first ones.
      if (evaluator.settings().sampling() == Sampling.LHS
          || count < Run.ADVICE_TRIALS
          || wanted > 8 * count) {
        compiled = evaluator.plan();
        trials = Run.trials(evaluator, compiled);
        done = 0;
      }
    }
  }

  private RunSummary finished(
      Evaluator evaluator, CompiledScenario compiled, GuardedTrials trials, double excess) {
    RunSummary result =
        Run.result(evaluator, compiled, trials, Recommendation.of(evaluator, compiled));
    List<Diagnostic> warnings = new ArrayList<>(result.warnings());
    if (excess > 1) {
      warnings.add(
          new Diagnostic(
              Place.of(""),
              FLAG,
              "not reached in the "
                  + NumberText.grouped(evaluator.settings().trials())
                  + " trials allowed; --trials raises that limit"));
    }
    return new RunSummary(
        compiled,
        evaluator.settings(),
        result.outputs(),
        result.breakdown(),
        result.checkpoint(),
        warnings);
  }

  /** Returns the largest error: of the total cost or the main output, of NPV, and of payback. */
  private static double largestError(RunSummary result) {
    return Stream.concat(
            Stream.of(result.main()),
            result.compiled().modelOutput("npv").flatMap(npv -> result.output(npv.name())).stream())
        .mapToDouble(StoppingRule::error)
        .reduce(result.payback().map(PaybackCurve::error).orElse(0.0), Math::max);
  }

  private static double error(OutputSummary outcome) {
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

  private static Evaluator withTrials(Evaluator evaluator, long trials) {
    return evaluator.with(evaluator.settings().withTrials(trials));
  }
}
