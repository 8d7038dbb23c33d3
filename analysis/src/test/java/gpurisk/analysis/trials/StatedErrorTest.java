package gpurisk.analysis.trials;

import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.figure;
import static gpurisk.analysis.Runs.run;
import static gpurisk.analysis.Runs.seeded;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.run.FinishedRun;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatedErrorTest {
  private static final String CUSTOM = "model: custom\noutputs:\n  x: ";

  @ParameterizedTest
  @ValueSource(strings = {"uniform(0, 1) > 2", "bernoulli(1e-12)"})
  void anEventThatNeverCameStillHasAnError(String formula) {
    assertThat(figure(run(CUSTOM + formula), "outputs.x.error.mean")).isBetween(1e-3, 3e-3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"42", "base * 42"})
  void whatReplacesATestIsNotAProbability(String formula) {
    assertThat(figure(run(CUSTOM + "1 > 0", "outputs.x=" + formula), "outputs.x.error.mean"))
        .isZero();
  }

  /** A percentile takes the wider side of its interval, so it covers a little more than 95%. */
  @Test
  void theStatedErrorCoversTheTruth() {
    Map<String, Double> truths =
        Map.of("mean", 1.0, "p10", -Math.log(0.9), "p50", Math.log(2), "p90", Math.log(10));
    Map<String, Integer> covered = new TreeMap<>();
    Evaluator evaluator = evaluator(CUSTOM + "exponential(1)\n  rare: x > 3");
    for (int seed = 1; seed <= 300; seed++) {
      FinishedRun run = run(seeded(evaluator, seed));
      truths.forEach(
          (key, truth) -> covered.merge(key, covers(run, "x", key, truth), Integer::sum));
      covered.merge("probability", covers(run, "rare", "mean", Math.exp(-3)), Integer::sum);
    }
    assertThat(covered).allSatisfy((key, count) -> assertThat(count).as(key).isBetween(273, 297));
  }

  private static int covers(FinishedRun run, String output, String key, double truth) {
    String path = "outputs." + output + ".";
    return Math.abs(figure(run, path + key) - truth) <= figure(run, path + "error." + key) ? 1 : 0;
  }
}
