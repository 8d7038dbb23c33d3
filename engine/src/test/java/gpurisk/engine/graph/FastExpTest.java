package gpurisk.engine.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FastExpTest {
  @Test
  void agreesWithTheJdk() {
    double worst =
        new SplittableRandom(1)
            .doubles(100_000, -750, 709)
            .flatMap(x -> Arrays.stream(new double[] {x, x / 1000}))
            .map(x -> Math.abs(FastExp.of(x) - StrictMath.exp(x)) / Math.ulp(StrictMath.exp(x)))
            .max()
            .orElseThrow();
    assertThat(worst).isLessThanOrEqualTo(8);
  }

  @Test
  void keepsTheSpecialValues() {
    for (double x : new double[] {0, 710, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY}) {
      assertThat(FastExp.of(x)).isEqualTo(StrictMath.exp(x));
    }
    assertThat(FastExp.of(Double.NaN)).isNaN();
  }
}
