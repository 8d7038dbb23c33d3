package gpurisk.analysis.trials;

import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.refused;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.problems.Code;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Limits;
import gpurisk.problems.Place;
import org.junit.jupiter.api.Test;

class RunSettingsTest {
  @Test
  void aScenarioMayGiveItsOwn() {
    String text = "extends: h100-cluster\nsimulation: {trials: 3k, seed: 5, sampler: lhs}";
    Diagnostics problems = new Diagnostics();
    assertThat(RunSettings.of(evaluator(text).scenario(), problems))
        .isEqualTo(RunSettings.DEFAULT.withTrials(3000).withSeed(5).withSampling(Sampling.LHS));
    assertThat(problems.isEmpty()).isTrue();
  }

  @Test
  void trialsStopAtTheirLimit() {
    assertThat(RunSettings.trials("1e12", Place.NONE)).isEqualTo(Limits.TRIALS);
    refused(() -> RunSettings.trials("1.1e12", Place.NONE), Code.INVALID_ARGUMENT, "10^12");
  }
}
