package gpurisk.reports.render;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.render.common.RawNumber;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class JsonRendererTest {
  @Test
  void keepsOrderAndWritesWhatIsNotFiniteAsNull() {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("z", Arrays.asList(3.0, 31_500_000.25, Double.POSITIVE_INFINITY, null, 7L, true));
    figures.put("a \"b\"", Map.of("warnings", List.of()));

    assertThat(JsonRenderer.render(figures))
        .isEqualTo(
            """
            {
              "z": [
                3,
                31500000.25,
                null,
                null,
                7,
                true
              ],
              "a \\"b\\"": {
                "warnings": []
              }
            }
            """);
  }

  @Test
  void numbersReadBackExactly() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 5000; i++) {
      double value = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-20, 20));
      assertThat(Double.parseDouble(RawNumber.of(value))).isEqualTo(value);
    }
  }
}
