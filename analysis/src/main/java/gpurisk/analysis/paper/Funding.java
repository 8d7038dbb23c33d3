package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.formula.Months;
import gpurisk.models.CashFlows;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The money that must be found, before any loan or resale, each at the paper's confidence.
 *
 * @param upFront what is paid in month 0
 * @param needed in each trial, the highest running sum of all that is paid, month 0 included
 * @param rented the rent of the work that the cluster doesn't serve, if there is an alternative
 * @param peak for a seller, the most of its owners' money that it ever holds, after revenue, loan
 *     and tax
 * @param unserved the share of the work demanded that the cluster doesn't serve, on average
 */
public record Funding(
    PaperScope scope,
    Estimate upFront,
    OutputSummary needed,
    Optional<Estimate> rented,
    Optional<Estimate> peak,
    double unserved) {
  private static final int UNSERVED_TRIALS = 8192;

  static Optional<Funding> of(Evaluator evaluator, FinishedRun run, PaperScope scope) {
    return run.compiled().equations().cashFlows().map(flows -> of(evaluator, run, flows, scope));
  }

  private static Funding of(
      Evaluator evaluator, FinishedRun run, CashFlows flows, PaperScope scope) {
    CompiledScenario compiled = run.compiled();
    Months months = compiled.months();
    CompiledOutput needed =
        new CompiledOutput(
            new OutputSpec("cash_needed", "Cash needed", Unit.MONEY, Role.DETAIL),
            flows.upFront().plus(months.highest(months.cumulative(flows.spending())).max(0)));
    // The run has checked these trials already.
    GuardedTrials trials =
        new GuardedTrials(
            evaluator.trials(),
            List.of(compiled),
            Stream.concat(
                    Stream.of(needed, needed.with(flows.upFront())),
                    flows.peakFunding().map(needed::with).stream())
                .toList(),
            List.of(),
            List.of());
    evaluator.workers().expect(evaluator.settings().trials());
    trials.runTo(evaluator.settings().trials());
    List<OutputSummary> found = trials.summaries();
    return new Funding(
        scope,
        found.get(1).percentile(scope.percent()),
        found.getFirst(),
        run.figures().output(Role.RENTED_WORK).map(rent -> rent.percentile(scope.percent())),
        flows.peakFunding().map(_ -> found.getLast().percentile(scope.percent())),
        unserved(evaluator, compiled, flows));
  }

  private static double unserved(Evaluator evaluator, CompiledScenario compiled, CashFlows flows) {
    double[][] hours =
        evaluator
            .trials()
            .first(
                List.of(
                    compiled.months().total(flows.demanded()),
                    compiled.output(Role.USEFUL_WORK).orElseThrow().value()),
                UNSERVED_TRIALS);
    double demanded = Arrays.stream(hours[0]).sum();
    return demanded > 0 ? Math.max(1 - Arrays.stream(hours[1]).sum() / demanded, 0) : 0;
  }

  /**
   * Returns the cash that is enough at the confidence. The buckets' rounding never takes it below
   * what is paid up front.
   */
  public Estimate budget() {
    Estimate budget = needed.percentile(scope.percent());
    return new Estimate(Math.max(budget.value(), upFront.value()), budget.error());
  }

  /** Returns the chance that the budget which was given covers the cash needed. */
  public Optional<Estimate> withinBudget() {
    return scope.budget().stream().mapToObj(needed::shareAtMost).findFirst();
  }
}
