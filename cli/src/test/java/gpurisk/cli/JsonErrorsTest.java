package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import gpurisk.problems.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JsonErrorsTest {
  private static final String PLAIN = "model: custom\noutputs: {y: 'uniform(0, 1)'}";

  private static List<JsonNode> lines(Answer answer) {
    return answer.err().lines().map(new JsonMapper()::readTree).toList();
  }

  @Test
  void eachMistakeIsALineWithItsPlace() {
    Answer answer =
        Cli.given("model: custom\noutputs:\n  a: b + 1\n  c: 1 +", "run - --errors json").exited(2);
    assertThat(answer.out()).isEmpty();
    assertThat(lines(answer)).hasSize(2);
    JsonNode first = lines(answer).getFirst();
    assertThat(first.propertyNames())
        .containsExactly(
            "severity",
            "code",
            "place",
            "source",
            "line",
            "column",
            "field",
            "parameter",
            "message");
    assertThat(first.valueStream().limit(8).map(JsonNode::asString))
        .containsExactly(
            "error",
            "unknown_name",
            "standard input:3:6",
            "standard input",
            "3",
            "6",
            "outputs.a",
            "");
    assertThat(lines(answer).getLast().get("code").asString()).isEqualTo("invalid_formula");
  }

  @ParameterizedTest
  @CsvSource({
    "rnu, 2, usage, ''",
    "run - --trails 9, 2, usage, ''",
    "run - --trials many, 2, invalid_argument, trials",
    "run - --out a.pdf, 2, invalid_argument, out",
    "run no-such.yaml, 2, unreadable_file, ''",
    "run - --case none, 2, unknown_name, case",
    "run - --trials 2k --require outputs.y.mean>1, 3, requirement_not_met, ''",
    "checkpoint --stall-seconds 30, 2, missing_argument, ''",
    "fit faults -, 2, missing_argument, nodes",
    "fit values - --encoding morse, 2, invalid_argument, encoding",
    "merge pom.xml, 2, damaged_file, ''",
    "schema --result init, 2, unknown_name, result"
  })
  void everyFailureHasACode(String line, int status, String code, String parameter) {
    assertThat(lines(Cli.given(PLAIN, "--errors json " + line).exited(status)))
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.get("severity").asString()).isEqualTo("error");
              assertThat(error.get("code").asString()).isEqualTo(code);
              assertThat(error.get("parameter").asString()).isEqualTo(parameter);
            });
  }

  @Test
  void aWarningLeavesTheResultAlone() {
    String line = "run h100-cluster --trials 9k --set 'power.idle_share=uniform(-0.002, 0.5)'";
    Answer answer = Cli.given("", line + " --errors=json").succeeded();
    assertThat(answer.out()).isEqualTo(Cli.given("", line).out());
    assertThat(lines(answer))
        .map(each -> Map.entry(each.get("severity").asString(), each.get("code").asString()))
        .containsExactly(Map.entry("warning", "clamped"));
  }

  @Test
  void usersTextStaysWithinItsLine() {
    Answer answer = Cli.run("run", "h100-cluster", "--errors", "json", "--case", "a\"\n}\033[2J");
    assertThat(lines(answer.exited(2))).hasSize(1);
  }

  /** Scripts match on the codes, so the manual's table is their frozen list. */
  @Test
  void theManualListsEveryCode() throws IOException {
    assertThat(
            Pattern.compile("(?m)^\\| `([a-z_]+)` \\|")
                .matcher(
                    Files.readString(Cli.ROOT.resolve("docs/errors.md")).split("## Codes", 2)[1])
                .results()
                .map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(Stream.of(Code.values()).map(Code::key).toList());
  }
}
