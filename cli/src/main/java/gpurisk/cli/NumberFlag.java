package gpurisk.cli;

import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Parameter;

/** Reads the number that a flag was given. Whether it is in range is for the request to say. */
final class NumberFlag {
  private NumberFlag() {}

  static double read(Parameter flag, String text, String example) {
    return NumberGrammar.parse(text)
        .orElseThrow(() -> flag.mustBe("a number, as in " + example, text));
  }
}
