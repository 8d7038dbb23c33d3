package gpurisk.cli;

import gpurisk.api.Problem;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.problems.Place;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * An error or a warning, on its way to standard error.
 *
 * @param text the place, the field and the message, for people
 */
record Notice(
    String code, Place place, String field, String parameter, String message, String text) {
  static Notice of(Problem problem) {
    return new Notice(
        problem.code(),
        new Place(problem.source(), problem.line(), problem.column()),
        problem.field(),
        problem.parameter(),
        problem.message(),
        problem.toString());
  }

  /** Returns the notice of a mistake in the command line itself. */
  static Notice of(Diagnostic mistake) {
    return new Notice(
        mistake.code().key(),
        Place.NONE,
        mistake.field(),
        mistake.parameter().map(Parameter::name).orElse(""),
        mistake.message(),
        mistake.toString());
  }

  static Notice of(Code code, String message) {
    return new Notice(code.key(), Place.NONE, "", "", message, message);
  }

  /** Returns it as one line. Every key is always there, and is null where it does not apply. */
  String json(String severity) {
    StringWriter json = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(ObjectWriteContext.empty(), json)) {
      out.writeStartObject();
      out.writeStringProperty("severity", severity);
      out.writeStringProperty("code", code);
      out.writeStringProperty(
          "place",
          orNull(
              place.source().isEmpty() && !parameter.isEmpty()
                  ? new Parameter(parameter).toString()
                  : place.source().isEmpty() ? "" : place.toString()));
      out.writeStringProperty("source", orNull(place.source()));
      writeCount(out, "line", place.line());
      writeCount(out, "column", place.column());
      out.writeStringProperty(
          "field", Parameter.spelledAs(field).isPresent() ? null : orNull(field));
      out.writeStringProperty("parameter", orNull(parameter));
      out.writeStringProperty("message", message);
      out.writeEndObject();
    }
    return json.toString();
  }

  private static void writeCount(JsonGenerator out, String key, int count) {
    if (count == 0) {
      out.writeNullProperty(key);
    } else {
      out.writeNumberProperty(key, count);
    }
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
