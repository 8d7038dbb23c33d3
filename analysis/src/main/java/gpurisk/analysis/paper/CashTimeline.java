package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.tally.Summary;
import gpurisk.models.CashFlows;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * A cluster's money month by month, before any loan, tax or resale, from the run's first trials.
 *
 * @param againstRenting whether the cash counts the rent avoided, or is only what is spent
 * @param cash the running total at the start and at each month's end
 * @param spending what is paid up front, and then in each year
 */
public record CashTimeline(
    int trials, boolean againstRenting, List<Spread> cash, List<Spread> spending) {
  /** The values held at once, which is 16 MB of them. */
  private static final int MOST_VALUES = 1 << 21;

  private static final int FEWEST_TRIALS = 8192;

  /** An amount's percentiles and mean, with the largest of the percentiles' errors. */
  public record Spread(
      double p10, double p25, double p50, double p75, double p90, double mean, double error) {
    static Spread of(double[] values) {
      Summary all = Summary.of(values);
      return new Spread(
          all.percentile(10),
          all.percentile(25),
          all.percentile(50),
          all.percentile(75),
          all.percentile(90),
          all.mean(),
          DoubleStream.of(10, 25, 50, 75, 90).map(all::percentileError).max().orElseThrow());
    }
  }

  static Optional<CashTimeline> of(Evaluator evaluator, CompiledScenario compiled) {
    return compiled.equations().cashFlows().map(flows -> of(evaluator, compiled.months(), flows));
  }

  private static CashTimeline of(Evaluator evaluator, Months months, CashFlows flows) {

    int horizon = months.horizon();
    Optional<Expr> net = flows.netCash();
    Expr upFront = flows.upFront();
    Expr spent = months.cumulative(flows.spending());
    Expr start = net.isPresent() ? upFront.negated() : upFront;
    Expr since = net.map(months::cumulative).orElse(spent);

    List<Expr> values = new ArrayList<>(List.of(start));
    for (int month = 1; month <= horizon; month++) {
      values.add(since.at(month).plus(start));
    }
    values.add(upFront);
    for (int before = 0; before < horizon; before += 12) {
      Expr byYearEnd = spent.at(Math.min(before + 12, horizon));
      values.add(before == 0 ? byYearEnd : byYearEnd.minus(spent.at(before)));
    }
    int most =
        Math.clamp(MOST_VALUES / values.size() / 1000 * 1000L, FEWEST_TRIALS, Contingency.TRIALS);
    double[][] trials = evaluator.trials().first(values, most);
    List<Spread> spreads = Arrays.stream(trials).map(Spread::of).toList();
    return new CashTimeline(
        trials[0].length,
        net.isPresent(),
        spreads.subList(0, horizon + 1),
        spreads.subList(horizon + 1, spreads.size()));
  }

  public String cashKey() {
    return againstRenting ? "cumulative_cash" : "cumulative_spending";
  }
}
