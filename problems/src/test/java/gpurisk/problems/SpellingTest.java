package gpurisk.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  private static final List<String> KNOWN = List.of("tco", "npv", "cluster.gpus", "discount_rate");

  @ParameterizedTest
  @CsvSource({
    "tcoo, tco",
    "nvp, npv",
    "TCO, tco",
    "gpus, cluster.gpus",
    "discount, discount_rate",
    "dicsount_rat, discount_rate"
  })
  void aSlipFindsItsWord(String typed, String meant) {
    assertThat(Spelling.hint(typed, KNOWN)).isEqualTo("; did you mean " + meant + "?");
  }

  @Test
  void aWordFarFromAllGetsTheList() {
    assertThat(Spelling.hint("irr", KNOWN)).isEmpty();
    assertThat(Spelling.hintOrList("irr", List.of("tco", "npv")))
        .isEqualTo("; use one of tco, npv");
    assertThat(Spelling.hintOrList("irr", List.of())).isEqualTo("; there are none");
  }

  @Test
  void aTieDoesNotDependOnTheOrderOfTheWords() {
    assertThat(Spelling.nearest("ax", List.of("ac", "ab"))).hasValue("ab");
    assertThat(Spelling.nearest("ax", List.of("ab", "ac"))).hasValue("ab");
  }

  @Test
  void longTextIsCutShort() {
    String most = "x".repeat(60);
    assertThat(Spelling.quoted(most)).isEqualTo("'" + most + "'");
    assertThat(Spelling.quoted(most + "y")).isEqualTo("'" + most + "...'");
  }
}
