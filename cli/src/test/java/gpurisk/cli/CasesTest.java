package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs each YAML file under src/test/resources/cases that has "#>" comments. To add a case, add a
 * file. A command is followed by what must hold of it:
 *
 * <pre>
 * #> gpurisk run {} --format json   {} is this file, {dir} its folder, {data} the public records
 * #> exit 2                         the status, when it is not 0
 * #> says did you mean              on standard error, in any letter case
 * #> prints Pays back               on standard output
 * #> outputs.tco.p50 in 29.5 29.7   inclusive bounds on a number; lists are indexed from 0
 * #> outputs.tco.p90 is null        any JSON value
 * #> same                           standard output equals the previous command's
 * #> same outputs.tco               that part of it does
 * </pre>
 *
 * The public records are not part of the project, so a case stops as skipped without them. The
 * folder can be chosen with -Dcases=core.
 */
@Tag("slow")
class CasesTest {
  private static final String MARK = "#> ";
  private static final Path CASES = Cli.resource("cases");
  private static final Path DATA = Cli.ROOT.resolveSibling("shared/data");

  private record Step(String command, List<String> claims) {}

  static List<String> cases() throws IOException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(CASES.resolve(System.getProperty("cases", "")))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".yaml")).sorted().toList()) {
        if (!steps(file).isEmpty()) {
          names.add(CASES.relativize(file).toString());
        }
      }
    }
    return names;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void holds(String name) throws IOException {
    Path file = CASES.resolve(name);
    Answer previous = null;
    for (Step step : steps(file)) {
      assumeTrue(!step.command().contains("{data}") || Files.isDirectory(DATA));
      Answer answer =
          Cli.run(
              Cli.words(step.command()).stream()
                  .map(word -> word.replace("{}", file.toString()))
                  .map(word -> word.replace("{dir}", file.getParent().toString()))
                  .map(word -> word.replace("{data}", DATA.toString()))
                  .toArray(String[]::new));
      try {
        check(step, answer, previous);
      } catch (AssertionError e) {
        throw new AssertionError(name + ": " + step.command() + ": " + e.getMessage(), e);
      }
      previous = answer;
    }
  }

  private static List<Step> steps(Path file) throws IOException {
    List<Step> steps = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      if (line.startsWith(MARK + "gpurisk ")) {
        steps.add(new Step(line.substring((MARK + "gpurisk ").length()), new ArrayList<>()));
      } else if (line.startsWith(MARK)) {
        steps.getLast().claims().add(line.substring(MARK.length()).strip());
      }
    }
    return steps;
  }

  private static void check(Step step, Answer answer, Answer previous) {
    answer.exited(
        step.claims().stream()
            .filter(claim -> claim.startsWith("exit "))
            .mapToInt(claim -> Integer.parseInt(claim.substring("exit ".length())))
            .findFirst()
            .orElse(Main.DONE));
    for (String claim : step.claims()) {
      String subject = claim.replaceFirst(" .*", "");
      String rest = claim.substring(subject.length()).strip();
      switch (subject) {
        case "exit" -> {}
        case "says" -> assertThat(answer.err()).containsIgnoringCase(rest);
        case "prints" -> assertThat(answer.out()).contains(rest);
        case "same" -> assertThat(part(answer, rest)).as(claim).isEqualTo(part(previous, rest));
        default -> checkValue(answer, subject, rest);
      }
    }
  }

  private static String part(Answer answer, String path) {
    return path.isEmpty() ? answer.out() : answer.json(path).toString();
  }

  private static void checkValue(Answer answer, String path, String claim) {
    if (claim.startsWith("in ")) {
      List<String> words = Cli.words(claim);
      assertThat(answer.number(path))
          .as(path)
          .isBetween(Double.parseDouble(words.get(1)), Double.parseDouble(words.get(2)));
      return;
    }
    assertThat(claim).as("the claim about " + path).startsWith("is ");
    JsonNode expected = new JsonMapper().readTree(claim.substring("is ".length()));
    assertThat(answer.json(path).equals(CasesTest::compareLeaves, expected))
        .as("%s %s, but found %s", path, claim, answer.json(path))
        .isTrue();
  }

  /** Lets 12 equal 12.0. */
  private static int compareLeaves(JsonNode a, JsonNode b) {
    return a.isNumber() && b.isNumber()
        ? a.decimalValue().compareTo(b.decimalValue())
        : a.toString().compareTo(b.toString());
  }
}
