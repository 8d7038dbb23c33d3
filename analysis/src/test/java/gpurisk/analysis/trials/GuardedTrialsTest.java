package gpurisk.analysis.trials;

import static gpurisk.analysis.Runs.refused;
import static gpurisk.analysis.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes that only trials can show. */
class GuardedTrialsTest {
  private static final String CLUSTER =
      "{model: cluster, horizon_months: 36, cluster: {gpus: 8}, demand: {utilization: 55%}}";

  @Test
  void aTrialThatIsNotANumberIsNamedWithItsFormulasPlace() {
    refused(
        () -> run("model: custom\noutputs:\n  x: ln(normal(0, 1)) > 0"),
        Code.NOT_A_NUMBER,
        ":3:6: outputs.x: ",
        "not a number in trial");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          demand.utilization=normal(90%, 10%) | truncate(..., min=0, max=1)
          cluster.gpus=normal(2, 1)           | but it must be above 0
          """)
  void aFieldThatLeavesItsRangeIsRefused(String change, String remedy) {
    refused(() -> run(CLUSTER, change), Code.OUT_OF_RANGE, remedy);
  }

  @Test
  void aFieldThatSeldomLeavesItIsClampedWithAWarning() {
    List<Diagnostic> warnings =
        run(CLUSTER, "demand.utilization=normal(70%, 11%)").figures().warnings();
    assertThat(warnings).extracting(Diagnostic::code).containsExactly(Code.CLAMPED);
    assertThat(warnings.getFirst().message()).contains("took the nearest value allowed");
  }
}
