package gpurisk.models.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.junit.jupiter.api.Test;

class BestIntervalTest {
  /**
   * The best t is where t * cycle'(t) = cycle(t) + K / c, found here without Lambert's function.
   */
  @Test
  void agreesWithARootFinder() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 2000; i++) {
      double rate = Math.pow(10, random.nextDouble(-6, 0.5));
      double stall = Math.pow(10, random.nextDouble(-5, 0));
      double restart = random.nextDouble();
      double save = i % 2 == 0 ? 0 : Math.pow(10, random.nextDouble(-4, 2));
      double root =
          new BrentSolver(1e-12, 1e-12, 0)
              .solve(
                  1000,
                  t ->
                      Math.exp(rate * restart)
                              * (t * Math.exp(rate * (t + stall))
                                  - Math.expm1(rate * (t + stall)) / rate)
                          - save,
                  0,
                  20 / rate);
      assertThat(BestInterval.hours(rate, stall, 0, restart, save))
          .isCloseTo(Math.min(root, 168), withinPercentage(1e-5));
    }
  }

  @Test
  void staysWithinItsBounds() {
    assertThat(BestInterval.hours(0, 0.01, 0, 0, 0)).isEqualTo(168);
    assertThat(BestInterval.hours(0.1, 0, 0, 0, 0)).isEqualTo(1 / 3600.0);
    assertThat(BestInterval.hours(0.1, 1e-4, 2, 0, 0)).isEqualTo(2);
  }
}
