package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.models.Model;
import gpurisk.models.catalog.Models;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * The last part of docs/models.md is made from the models' declarations. To write it afresh, run:
 * mvn -pl scenarios -am test -Dtest=KeyTablesTest -Dsurefire.failIfNoSpecifiedTests=false
 * -Dregenerate
 */
class KeyTablesTest {
  private static final String MARK = "<!-- KeyTablesTest writes the rest of this page. -->\n";

  @Test
  void theManualListsTodaysKeys() throws IOException {
    Path file = ROOT.resolve("docs/models.md");
    String page = Files.readString(file);
    StringBuilder fresh = new StringBuilder(page.substring(0, page.indexOf(MARK)) + MARK);
    for (Model model : Models.ALL) {
      fresh.append(
          model.sections().isEmpty() ? "" : "\n## Keys of the " + model.name() + " model\n");
      model.sections().forEach(section -> fresh.append(describe(section)));
    }
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(file, fresh);
    }
    assertThat(file).as("docs/models.md; -Dregenerate updates it").hasContent(fresh.toString());
  }

  private static String describe(FieldSection section) {
    return "\n### "
        + (section.path().isEmpty()
            ? "Top level"
            : code(section.path() + (section.items() ? ".NAME" : "")))
        + "\n\n"
        + section.help()
        + (section.required() ? " Required." : "")
        + section.rules().stream().map(KeyTablesTest::describe).collect(Collectors.joining())
        + "\n\n| Key | Default | Allowed | Monthly | Meaning |\n|---|---|---|---|---|\n"
        + section.fields().stream().map(KeyTablesTest::describe).collect(Collectors.joining());
  }

  private static String describe(FieldSection.Rule rule) {
    return switch (rule) {
      case FieldSection.Rivals rivals ->
          "\nGive "
              + (rivals.required() ? "" : "at most ")
              + "one of "
              + codes(rivals.keys())
              + ".";
      case FieldSection.Needs needs ->
          "\nWith "
              + (needs.key().isEmpty() ? "this section" : code(needs.key()))
              + ", give "
              + code(needs.other())
              + ": "
              + needs.reason()
              + ".";
    };
  }

  private static String describe(Field field) {
    String allowed =
        switch (field.kind()) {
          case WORD -> codes(field.words());
          case FILE -> "a path";
          case WHOLE -> "a whole constant " + field.range().inWords(field.unit());
          default -> field.range().inWords(field.unit());
        };
    String fallback =
        field.required() ? "required" : field.fallback().isEmpty() ? "" : code(field.fallback());
    return "| "
        + String.join(
            " | ",
            code(field.key()),
            fallback,
            allowed,
            field.kind() == Field.Kind.MONTHLY ? "yes" : "",
            field.help())
        + " |\n";
  }

  private static String codes(List<String> words) {
    return words.stream().map(KeyTablesTest::code).collect(Collectors.joining(", "));
  }

  private static String code(String word) {
    return "`" + word.replace("/", "") + "`";
  }
}
