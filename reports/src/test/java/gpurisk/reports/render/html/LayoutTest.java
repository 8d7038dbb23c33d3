package gpurisk.reports.render.html;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.render.common.AxisRange;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LayoutTest {
  @Test
  void labelsNeverOverlapOrLeaveThePicture() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 500; trial++) {
      double[] wanted = random.doubles(5, 0, 340).sorted().toArray();
      double[] widths = random.doubles(5, 10, 68).toArray();

      double[] centres = MarkerLabels.spread(wanted, widths, 340);

      double edge = 0;
      for (int i = 0; i < centres.length; i++) {
        assertThat(centres[i] - widths[i] / 2)
            .as(Arrays.toString(wanted))
            .isGreaterThan(edge - 1e-9);
        edge = centres[i] + widths[i] / 2;
      }
      assertThat(edge).isLessThan(340 + 1e-9);
    }
  }

  @Test
  void labelsMoveNoFurtherThanTheyMust() {
    assertThat(MarkerLabels.spread(new double[] {50, 200, 200}, new double[] {40, 40, 40}, 340))
        .containsExactly(50, 180, 220);
  }

  @Test
  void ticksAreRound() {
    assertThat(
            AxisTicks.vertical(
                    DisplayUnit.money("USD").axis(""), new AxisRange(-2.6e6, 7.3e6, false))
                .labels())
        .containsExactly("-$4M", "-$2M", "$0", "$2M", "$4M", "$6M", "$8M");
    assertThat(
            AxisTicks.horizontal(DisplayUnit.MONTHS.axis(""), new AxisRange(0, 48, false), 300)
                .labels())
        .containsExactly("0", "12", "24", "36", "48");
    assertThat(
            AxisTicks.horizontal(DisplayUnit.MINUTES.axis(""), new AxisRange(4, 600, true), 660)
                .labels())
        .containsExactly("5", "10", "20", "50", "100", "200", "500");
  }

  @Test
  void anAxisNeverHasTwoBracketsRunning() {
    assertThat(AxisTicks.title(DisplayUnit.money("USD").axis("Gain (NPV)")))
        .isEqualTo("Gain (NPV), in USD");
    assertThat(AxisTicks.title(DisplayUnit.money("USD").axis("Cost"))).isEqualTo("Cost (USD)");
  }
}
