package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.models.Model;
import gpurisk.models.catalog.Models;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.scenarios.read.KeyPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * The last part of docs/models.md is made from the models' declarations. To write it afresh, run:
 * mvn -pl scenarios -am test -Dtest=KeyTablesTest -Dsurefire.failIfNoSpecifiedTests=false
 * -Dregenerate
 */
class KeyTablesTest {
  private static final String MARK = "<!-- KeyTablesTest writes the rest of this page. -->\n";

  private static final String HEAD =
      "\n| Key | Default | Allowed | Monthly | Meaning |\n|---|---|---|---|---|\n";

  @Test
  void theManualListsTodaysKeys() throws IOException {
    Path file = ROOT.resolve("docs/models.md");
    String page = Files.readString(file);
    StringBuilder fresh = new StringBuilder(page.substring(0, page.indexOf(MARK)) + MARK);
    for (Model model : Models.ALL) {
      fresh.append(
          model.sections().isEmpty() ? "" : "\n## Keys of the " + model.name() + " model\n");
      model.sections().stream()
          .filter(section -> section.owner().isEmpty())
          .forEach(section -> fresh.append(describe(section)).append(ownSections(model, section)));
    }
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(file, fresh);
    }
    assertThat(file).as("docs/models.md; -Dregenerate updates it").hasContent(fresh.toString());
  }

  /**
   * Lists the sections in each item, and only those of their keys that differ from the top level's.
   */
  private static String ownSections(Model model, FieldSection owner) {
    List<FieldSection> own =
        model.sections().stream()
            .filter(section -> section.owner().equals(Optional.of(owner.path())))
            .toList();
    StringBuilder rows = new StringBuilder();
    for (FieldSection section : own) {
      String name = KeyPaths.last(section.path());
      FieldSection top =
          model.sections().stream()
              .filter(each -> each.path().equals(name))
              .findFirst()
              .orElseThrow();
      section.fields().stream()
          .filter(field -> !top.fields().contains(field))
          .forEach(
              field ->
                  rows.append(
                      describe(field)
                          .replaceFirst("`", "`" + name + (section.items() ? ".NAME." : "."))));
    }
    return own.isEmpty()
        ? ""
        : "\nEach also has its own "
            + codes(own.stream().map(section -> KeyPaths.last(section.path())).toList())
            + ", as above but for these keys.\n"
            + HEAD
            + rows;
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
        + "\n"
        + HEAD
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
      case FieldSection.RequiredWithout without ->
          " Required without " + code(without.other()) + ".";
      case FieldSection.Limit limit -> " At most " + limit.items() + ".";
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
          case LEVELS -> "a list, or `{file, column}`";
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
    return "`" + word.replace("../", "").replace("/", "") + "`";
  }
}
