package gpurisk.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberGrammarTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1.2e3        | 1200
          1_200        | 1200
          .5           | 0.5
          1.1 %        | 0.011
          4.35M        | 4350000
          25万         | 250000
          $1,200,000   | 1200000
          1'200'000    | 1200000
          1.200.000,50 | 1200000.5
          1,200        | 1200
          1.200        | 1.2
          0,125        | 0.125
          -$5k         | -5000
          −5           | -5
          (-(2e1))     | -20
          """)
  void aNumberIsReadExactly(String typed, double value) {
    assertThat(NumberGrammar.parse(typed)).hasValue(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "k", "5m", "5%k", "1 + 1", "(5", "5)", "$5€", "1,20,000", "1e999"})
  void anythingElseIsNoNumber(String typed) {
    assertThat(NumberGrammar.parse(typed)).isEmpty();
  }

  @Test
  void theSignAndSuffixAreKept() {
    assertThat(NumberGrammar.alone("1,5k €")).hasValue(new TypedNumber(1500, "€", "k"));
  }

  @Test
  void ambiguousMarksAreExplained() {
    assertThatThrownBy(() -> NumberGrammar.alone("1,20,000"))
        .isInstanceOf(NumberFormatException.class)
        .hasMessageContainingAll("'1,20,000'", "group thousands");
  }

  @Test
  void typographicSignsBecomePlainOutsideQuotes() {
    assertThat(NumberGrammar.plain("2×f（“a–b”）\u00a0–1")).isEqualTo("2*f(\"a–b\") -1");
  }
}
