package gpurisk.reports.doc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplayUnitTest {
  private static final DisplayUnit USD = DisplayUnit.money("USD");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          USD | 31512345  | $31.5M
          USD | 30000000  | $30M
          USD | 30001234  | $30.0M
          USD | -1234567  | -$1.23M
          USD | 999612    | $1.00M
          USD | 2.1712    | $2.17
          USD | 31.52     | $31.52
          USD | 0.085     | $0.085
          USD | 0.1       | $0.10
          USD | -0.0      | $0
          CNY | 258400000 | ¥258M
          CHF | 1200      | CHF 1.2k
          """)
  void money(String currency, double value, String text) {
    assertThat(DisplayUnit.money(currency).format(value)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0%",
    "1, 100%",
    "0.7134, 71.3%",
    "0.8, 80%",
    "0.9997, 99.97%",
    "0.0002, 0.02%",
    "0.9999991, 99.9999%",
    "-0.052, -5.2%",
    "1.5, 150%",
    "1e-10, <0.000001%",
    "1e-20, <0.000001%"
  })
  void shares(double value, String text) {
    assertThat(DisplayUnit.SHARE.format(value)).isEqualTo(text);
  }

  @Test
  void aShareIsNeverRoundedToCertainty() {
    assertThat(DisplayUnit.SHARE.rough(0.9997)).isEqualTo("99.97%");
    assertThat(DisplayUnit.SHARE.format(0.996, 0.03)).isEqualTo("99.6%");
    assertThat(DisplayUnit.SHARE.formatAll(0.0002, 0.5, 0.9997))
        .containsExactly("0.02%", "50.0%", "99.97%");
  }

  @Test
  void theErrorLimitsTheDigits() {
    assertThat(USD.format(31_512_345, 2e6)).isEqualTo("$32M");
    assertThat(DisplayUnit.SHARE.format(0.7134, 0.03)).isEqualTo("71%");
    assertThat(DisplayUnit.NUMBER.format(12_345.6, 300)).isEqualTo("12,300");
  }

  @Test
  void closeValuesAreToldApart() {
    assertThat(DisplayUnit.NUMBER.formatAll(1e12 - 0.8, 1e12 + 0.8))
        .containsExactly("999,999,999,999.2", "1,000,000,000,000.8");
    assertThat(DisplayUnit.NUMBER.formatAll(1.234e-9, 2.5e-9))
        .containsExactly("1.23e-9", "2.50e-9");
  }

  @Test
  void valuesShareAScaleUnlessItWouldHideOne() {
    assertThat(USD.formatAll(20_123_456, 412_345, 4_321))
        .containsExactly("$20.12M", "$0.41M", "$4.3k");
  }

  @Test
  void wordsAndConstants() {
    assertThat(USD.exact(910_366_000)).isEqualTo("$910,366,000");
    assertThat(USD.rough(1_234_567)).isEqualTo("$1.2M");
    assertThat(DisplayUnit.COUNT.format(1_000_000)).isEqualTo("1,000,000");
    assertThat(DisplayUnit.MONTHS.format(1)).isEqualTo("1 month");
    assertThat(DisplayUnit.MINUTES.range(20, 45)).isEqualTo("20 to 45 minutes");
    assertThat(DisplayUnit.MONTHS.range(20, Double.POSITIVE_INFINITY))
        .isEqualTo("20 months to never");
    assertThat(USD.format(Double.NaN)).isEqualTo("n/a");
  }

  @Test
  void anyNumberReadsBackWithinHalfAPercent() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 5000; i++) {
      double value = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-30, 30));
      String text = USD.format(value).replaceAll("[$,]", "");
      text = text.replace("k", "e3").replace("M", "e6").replace("B", "e9").replace("T", "e12");
      assertThat(Double.parseDouble(text) / value).as(text).isBetween(0.9949, 1.0051);
    }
  }
}
