package gpurisk.api;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import gpurisk.reports.json.JsonText;
import gpurisk.reports.json.ResultSchema;
import gpurisk.scenarios.ScenarioSchema;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** JSON Schemas of what gpurisk reads and writes. */
public final class Schemas {
  private Schemas() {}

  /** Returns the schema of scenario files, for editors. */
  public static String scenario() {
    return JsonText.of(ScenarioSchema.describe());
  }

  /**
   * Returns the schema of {@link Answer#json}.
   *
   * @param command such as {@code run} or {@code compare}
   * @throws InvalidInputException if it is no command that has a result
   */
  public static String result(String command) {
    List<String> names = Stream.of(ResultSchema.values()).map(ResultSchema::key).toList();
    if (!names.contains(command)) {
      throw InvalidInputException.of(
          Parameter.RESULT.refuse(
              Code.UNKNOWN_NAME,
              "no command called "
                  + Spelling.quoted(command)
                  + " has a result"
                  + Spelling.hintOrList(command, names)));
    }
    return JsonText.of(ResultSchema.valueOf(command.toUpperCase(Locale.ROOT)).describe());
  }
}
