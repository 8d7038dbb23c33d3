package gpurisk.problems;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberTextTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "1200, 1200",
    "-0.25, -0.25",
    "3.14159265, 3.14159",
    "0.30000000000000004, 0.3",
    "1e30, 1E+30",
    "NaN, not a number",
    "Infinity, infinity",
    "-Infinity, minus infinity"
  })
  void aNumberHasSixDigits(double value, String text) {
    assertThat(NumberText.show(value)).isEqualTo(text);
  }

  @Test
  void aValueJustPastABoundIsNotShownAsTheBound() {
    assertThat(NumberText.show(1.0000001)).isEqualTo("1.0000001");
  }

  @ParameterizedTest
  @CsvSource({"0.07, 7%", "-1.5, -150%", "80, 80"})
  void aShareIsShownAsItWasProbablyTyped(double value, String text) {
    assertThat(NumberText.share(value)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"999, 999", "1000, '1,000'", "12003004, '12,003,004'"})
  void thousandsAreGrouped(long count, String text) {
    assertThat(NumberText.grouped(count)).isEqualTo(text);
  }
}
