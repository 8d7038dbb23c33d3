package gpurisk.scenarios.compile;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import gpurisk.problems.BadInput;
import org.junit.jupiter.api.Test;

class RecursionDepthTest {
  @Test
  void whatOverflowsEvenTheLargeStackIsRefused() {
    assertThatExceptionOfType(BadInput.class)
        .isThrownBy(() -> RecursionDepth.run(RecursionDepthTest::overflow))
        .withMessageContaining("shorten that chain");
  }

  private static int overflow(RecursionDepth depth) {
    for (int level = 0; level < 1000; level++) {
      depth.descend();
    }
    throw new StackOverflowError();
  }
}
