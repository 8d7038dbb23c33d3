package gpurisk.scenarios.text;

import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Place;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;

/** Says why a file is not YAML or JSON, in terms of what people usually did. */
final class SyntaxErrors {
  static final String QUOTE_IT = "inside { } or [ ], quote a value that has commas";

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\ufffe\\uffff&&[^\\t\\u0085]]");

  private SyntaxErrors() {}

  static Diagnostic explain(JacksonException error, String source, String[] lines) {
    TokenStreamLocation at = error.getLocation();
    Place place =
        at == null
            ? Place.of(source)
            : new Place(source, Math.max(at.getLineNr(), 0), Math.max(at.getColumnNr(), 0));
    String cause = String.valueOf(error.getOriginalMessage()).lines().findFirst().orElse("");
    String message =
        "this can't be read: "
            + cause.replaceAll(" ?\\((start marker|not recognized|for ).*|: enable `.*", "");
    if (error.getCause() instanceof MarkedYamlEngineException yaml
        && yaml.getProblemMark().isPresent()) {
      Mark mark = yaml.getProblemMark().get();
      place = new Place(source, mark.getLine() + 1, mark.getColumn() + 1);
      message = "this is not valid YAML: " + yaml.getProblem();
    }
    for (int i = 0; i < lines.length && cause.contains("special characters"); i++) {
      Matcher control = CONTROL.matcher(lines[i]);
      if (control.find()) {
        char found = control.group().charAt(0);
        return new Diagnostic(
            Code.SYNTAX,
            new Place(source, i + 1, control.start() + 1),
            "",
            "found the control character U+%04X; %s"
                .formatted(
                    (int) found,
                    found == 0
                        ? "the file may be UTF-16 with no byte-order mark, so save it as UTF-8"
                        : "delete it, and save the file as plain text"));
      }
    }
    String line = place.line() > 0 && place.line() <= lines.length ? lines[place.line() - 1] : "";
    return new Diagnostic(
        Code.SYNTAX,
        place,
        "",
        message + advice(line.substring(0, Math.min(line.length(), 300)), message));
  }

  private static String advice(String line, String message) {
    if (line.startsWith("```")) {
      return "; delete the lines of ``` that were copied with the scenario";
    }
    if (line.contains("\t")) {
      return "; the line has a tab, and YAML is indented with spaces";
    }
    if (has(line, "[“”„‘’«»]")) {
      return "; the line has a typographic quote, so retype it as \" or '";
    }
    if (has(line, "^ *[–—−•] |：")) {
      return "; the line has a typographic dash or colon, so retype it as - or :";
    }
    if (has(line, "[{\\[].*\\(")) {
      return "; " + QUOTE_IT;
    }
    if (has(line, ": .*: ")) {
      return "; quote a value that has a colon";
    }
    return message.contains("YAML")
        ? "; check the indentation, and that each key has a colon and a space after it"
        : "";
  }

  private static boolean has(String line, String pattern) {
    return Pattern.compile(pattern).matcher(line).find();
  }
}
