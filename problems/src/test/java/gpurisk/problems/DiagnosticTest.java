package gpurisk.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticTest {
  private static final Diagnostic WRONG =
      new Diagnostic(Code.OUT_OF_RANGE, new Place("a.yaml", 3, 6), "power.pue", "is 9");

  @Test
  void itNamesThePlaceTheFieldAndTheScope() {
    assertThat(WRONG).hasToString("a.yaml:3:6: power.pue: is 9");
    assertThat(WRONG.within("option", "buy").within("case", "low").followedBy(" now"))
        .hasToString("a.yaml:3:6: power.pue: in case low, in option buy, is 9 now");
    assertThat(WRONG.at(new Place("a.yaml", 3, 0).plus(4), "")).hasToString("a.yaml:3: is 9");
    assertThat(WRONG.at(Place.NONE, "")).hasToString("is 9");
  }

  @Test
  void itKnowsTheParameterThatItConcerns() {
    assertThat(WRONG.parameter()).isEmpty();
    assertThat(WRONG.at(Parameter.SET.place(), "power.pue").parameter()).hasValue(Parameter.SET);
    assertThat(WRONG.at(Place.NONE, "--all-cases").parameter()).hasValue(Parameter.ALL_CASES);
  }

  @Test
  void aParameterIsRefusedByItsFlag() {
    BadInput refusal = Parameter.TRIALS.mustBe("a number", "many");
    assertThat(refusal).hasMessage("--trials: found 'many', but it must be a number");
    assertThat(refusal.problems().getFirst().code().key()).isEqualTo("invalid_argument");
  }

  @Test
  void mistakesAreReportedOnceEachInTheOrderOfTheFile() {
    Diagnostics found = new Diagnostics();
    found.throwIfAny();
    Diagnostic later = WRONG.at(new Place("a.yaml", 10, 1), "");
    found.addAll(List.of(later, WRONG, later));
    assertThat(catchThrowableOfType(BadInput.class, found::throwIfAny).problems())
        .containsExactly(WRONG, later);
  }
}
