package gpurisk.analysis.checkpoint;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.interval.FirstTrials;
import gpurisk.analysis.interval.MeanEfficiency;
import gpurisk.analysis.interval.Waste;
import gpurisk.engine.graph.Expr;
import gpurisk.models.training.TrainingEquations;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.Assumption;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the interval in use loses against the recommended one, on average.
 *
 * @param daily the work lost in each day that the job runs, and the spending wasted
 * @param overRun how much longer and dearer a whole training run is
 */
public record CurrentInterval(Waste waste, Loss daily, Optional<Loss> overRun) {
  /**
   * Hours of the whole job, and money. The hours are negative where saving more often is faster but
   * its writes cost more than they save.
   *
   * @param cost not a number if the price of a GPU-hour is unknown
   */
  public record Loss(double hours, double cost) {
    void addTo(Map<String, Object> figures, String suffix) {
      figures.put("hours" + suffix, hours);
      if (!Double.isNaN(cost)) {
        figures.put("cost" + suffix, cost);
      }
    }
  }

  /** Compares the plan's interval, if that is a constant, with the best one in hours. */
  static Optional<CurrentInterval> of(
      Evaluator evaluator,
      CompiledScenario compiled,
      IntervalAdvisor.Origin origin,
      MeanEfficiency mean,
      double best) {
    return compiled
        .assumption("checkpoint.interval_minutes")
        .filter(interval -> !interval.formula().strip().equals("optimal"))
        .map(interval -> interval.value().at(1))
        .filter(Expr::isConstant)
        .map(minutes -> compare(evaluator, compiled, origin, mean, minutes, best));
  }

  private static CurrentInterval compare(
      Evaluator evaluator,
      CompiledScenario compiled,
      IntervalAdvisor.Origin origin,
      MeanEfficiency mean,
      Expr minutes,
      double best) {
    Expr unknown = minutes.graph().constant(Double.NaN);
    Optional<Expr> rent =
        first(compiled, "training.price_per_gpu_hour", "alternative.price_per_gpu_hour")
            .filter(_ -> origin != IntervalAdvisor.Origin.UNPRICED_FLAGS)
            .flatMap(
                price ->
                    first(compiled, "training.gpus", "reliability.job_gpus", "cluster.gpus")
                        .map(price::times));
    Optional<Expr> work =
        origin == IntervalAdvisor.Origin.SCENARIO
                && compiled.equations() instanceof TrainingEquations run
            ? Optional.of(run.workHours())
            : Optional.empty();
    double[][] values =
        FirstTrials.of(evaluator, List.of(rent.orElse(unknown), work.orElse(unknown)));
    double hours = Math.max(minutes.value() / 60, mean.shortest());
    // One side may be constant and the other not. A single value then serves every trial.
    int count = mean.trials() == 1 ? values[0].length : mean.trials();
    double[] sums = new double[4];
    for (int i = 0; i < count; i++) {
      Waste now = mean.inTrial(i % mean.trials(), hours);
      Waste then = mean.inTrial(i % mean.trials(), best);
      double hourly = values[0][i % values[0].length];
      double length = values[1][i % values[1].length];
      sums[0] += 24 * (then.goodput() - now.goodput());
      sums[1] += 24 * hourly * (then.efficiency() - now.efficiency());
      sums[2] += length * (1 / now.goodput() - 1 / then.goodput());
      sums[3] += length * hourly * (1 / now.efficiency() - 1 / then.efficiency());
    }
    return new CurrentInterval(
        mean.waste(hours),
        new Loss(sums[0] / count, sums[1] / count),
        work.map(_ -> new Loss(sums[2] / count, sums[3] / count)));
  }

  /** Returns the value at the start of the first of these fields that the plan has. */
  static Optional<Expr> first(CompiledScenario compiled, String... paths) {
    for (String path : paths) {
      Optional<Assumption> found = compiled.assumption(path);
      if (found.isPresent()) {
        return Optional.of(found.get().value().at(1));
      }
    }
    return Optional.empty();
  }

  Map<String, Object> figures() {
    Map<String, Object> figures =
        Figures.of(
            "minutes", waste.minutes(),
            "efficiency", waste.efficiency(),
            "goodput", waste.goodput());
    daily.addTo(figures, "_per_day");
    overRun.ifPresent(loss -> loss.addTo(figures, "_over_run"));
    return figures;
  }
}
