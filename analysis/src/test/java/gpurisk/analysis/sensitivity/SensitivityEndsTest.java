package gpurisk.analysis.sensitivity;

import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.figure;
import static gpurisk.analysis.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

/**
 * An input's own P10 and P90 hold the others at their medians, even those that only have a seed.
 */
class SensitivityEndsTest {
  private static final String CLUSTER =
      """
      model: cluster
      horizon_months: 48
      variables:
        path: walk(40%)
        along_path: uniform(100, 200) * path
        monthly: each_month(exponential(1))
        by_months: uniform(100, 200) * monthly
        parts: sum_of(2, uniform(0, 100))
        of_parts: uniform(1, 2) * parts
      cluster: {gpus: 8}
      capex: {kit: {cost: of_parts}}
      opex: {bills: {per_month: along_path + by_months}}
      demand: {utilization: 50%}
      """;

  @Test
  void pathsAndSumsAreHeldAtTheirMedians() {
    DriverRanking ranking = SensitivityAnalysis.USUAL.of(evaluator(CLUSTER));
    double medianPath = 0;
    for (int month = 0; month < 48; month++) {
      medianPath += Math.exp(-0.4 * 0.4 / 2 * month / 12) / 48;
    }
    assertEnds(ranking, "along_path", 100 * medianPath, 1e-4);
    assertEnds(ranking, "by_months", 100 * Math.log(2), 1e-4);
    assertEnds(ranking, "of_parts", 100, 3);
  }

  @Test
  void aTrainingRunIsHeldAtItsMedian() {
    String training =
        """
        model: training
        training: {gpus: 1024, price_per_gpu_hour: 2, compute_days: 10}
        reliability: {gpu_mtbf_hours: 20k, restart_minutes: 30}
        checkpoint: {stall_seconds: 30}
        costs:
          repairs:
            cost: uniform(1, 2) * failures
        """;
    double median = figure(run(evaluator(training).withTrials(20_000)), "outputs.failures.p50");
    DriverRanking ranking = SensitivityAnalysis.USUAL.of(evaluator(training));
    assertThat(input(ranking, "costs.repairs.cost").p10())
        .isCloseTo(1.1 * median, withinPercentage(1e-4));
  }

  /** Each input is a uniform from once to twice some amount. */
  private static void assertEnds(DriverRanking ranking, String path, double least, double percent) {
    Influence input = input(ranking, path);
    assertThat(input.p10()).isCloseTo(1.1 * least, withinPercentage(percent));
    assertThat(input.p90()).isCloseTo(1.9 * least, withinPercentage(percent));
  }

  private static Influence input(DriverRanking ranking, String path) {
    return ranking.inputs().stream()
        .filter(input -> input.path().equals(path))
        .findFirst()
        .orElseThrow();
  }
}
