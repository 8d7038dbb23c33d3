package gpurisk.analysis.sweep;

import static gpurisk.analysis.Runs.bundled;
import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.refused;
import static gpurisk.analysis.Runs.run;
import static gpurisk.analysis.Runs.sampled;
import static gpurisk.analysis.Runs.set;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.trials.Sampling;
import gpurisk.problems.Code;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GridSweepTest {
  private static final Evaluator RATIO =
      evaluator("model: custom\nvariables:\n  a: 1\n  b: 1\noutputs:\n  y: a / sqrt(b)\n")
          .withTrials(99);

  @ParameterizedTest
  @EnumSource
  void aPointIsWhatARunWouldGive(Sampling sampling) {
    Evaluator cluster = sampled(bundled("h100-cluster"), sampling).withTrials(5000);
    assertThat(sweep(cluster, "discount_rate=0,base*uniform(1, 2)").points().get(1))
        .isEqualTo(SweepPoint.of(run(set(cluster, "discount_rate=base*uniform(1, 2)")).figures()));
  }

  @Test
  void anImpossiblePointKeepsItsReasonAndStopsNoOther() {
    SweepTable table = sweep(RATIO, "b=4,-1,normal(0, 1),1");
    assertThat(table.errors())
        .singleElement()
        .asString()
        .contains("outputs.y", "(at b=-1; likewise at 1 more)");
    assertThat(table.points().get(1).errors().getFirst().field()).isEqualTo("outputs.y");
    assertThat(table.points().get(2).errors().getFirst().message()).contains("in trial");
    assertThat(table.points().get(3).output("y").orElseThrow().mean().value()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"h100-cluster, cluster.gpus", "train-70b, training.gpus"})
  void theIntervalFallsWithSizeAndRisesWithReliability(String name, String gpus) {
    double[] minutes =
        sweep(
                bundled(name).withTrials(500),
                gpus + "=1024,4096",
                "reliability.gpu_mtbf_hours=10k,40k")
            .points()
            .stream()
            .mapToDouble(point -> point.checkpoint().orElseThrow().minutes())
            .toArray();
    assertThat(minutes[0]).isGreaterThan(1.5 * minutes[2]).isLessThan(minutes[1] / 1.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a                       | INVALID_ARGUMENT      | PATH=a,b,c
          a=                      | INVALID_ARGUMENT      | a value is missing
          a=1,,2                  | INVALID_ARGUMENT      | a value is missing
          a=1,000,2,000           | INVALID_ARGUMENT      | write thousands as
          a=1k,1000               | INVALID_ARGUMENT      | twice
          a=1..2                  | INVALID_ARGUMENT      | two numbers and a count
          a=1..x:3                | INVALID_ARGUMENT      | two numbers and a count
          a=1..2:1                | INVALID_ARGUMENT      | from 2
          a=1..2:1e9              | INVALID_ARGUMENT      | limit of 100,000
          a=40..80%:3             | INVALID_ARGUMENT      | write % after both
          a=€1..€2:3              | CURRENCY_MISMATCH     | USD
          a=1..2:1000 b=1..2:1000 | LIMIT_EXCEEDED        | limit of 100,000
          a=1 variables.a=2       | CONFLICTING_ARGUMENTS | varied twice
          aa=1,2                  | UNKNOWN_NAME          | no such variable
          """)
  void badGridsAreRefused(String axes, Code code, String cause) {
    refused(() -> sweep(RATIO, axes.split(" ")), code, cause);
  }

  private static SweepTable sweep(Evaluator evaluator, String... axes) {
    return new GridSweep(evaluator, new SweepGrid(Stream.of(axes).map(SweepAxis::parse).toList()))
        .run();
  }
}
