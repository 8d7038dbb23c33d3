package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.engine.graph.Expr;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The useful GPU-hours of each month from 1, in the run's first trials.
 *
 * @param capacity the most that could be served, under any ceiling on the load
 * @param servedShare of all the hours demanded, over those trials
 * @param usedShare of all the capacity, likewise
 */
public record CapacityTimeline(
    int trials,
    List<CashTimeline.Spread> demand,
    List<CashTimeline.Spread> capacity,
    List<CashTimeline.Spread> served,
    double servedShare,
    double usedShare) {
  private static final int TRIALS = 8192;

  static Optional<CapacityTimeline> of(Evaluator evaluator, CompiledScenario compiled) {
    return compiled
        .equations()
        .cashFlows()
        .flatMap(
            flows ->
                flows
                    .capacity()
                    .map(
                        usable -> {
                          Function<Expr, List<CashTimeline.Spread>> byMonth =
                              hours ->
                                  Arrays.stream(
                                          evaluator
                                              .trials()
                                              .first(
                                                  IntStream.rangeClosed(
                                                          1, compiled.months().horizon())
                                                      .mapToObj(hours::at)
                                                      .toList(),
                                                  TRIALS))
                                      .map(CashTimeline.Spread::of)
                                      .toList();
                          List<CashTimeline.Spread> demand = byMonth.apply(flows.demanded());
                          List<CashTimeline.Spread> capacity = byMonth.apply(usable);
                          List<CashTimeline.Spread> served = byMonth.apply(flows.served());
                          return new CapacityTimeline(
                              (int) Math.min(TRIALS, evaluator.settings().trials()),
                              demand,
                              capacity,
                              served,
                              total(served) / total(demand),
                              total(served) / total(capacity));
                        }));
  }

  private static double total(List<CashTimeline.Spread> months) {
    return months.stream().mapToDouble(CashTimeline.Spread::mean).sum();
  }
}
