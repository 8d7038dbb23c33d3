package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs gpurisk within the test's process.
 *
 * <pre>
 * Cli.run("run", "h100-cluster", "--trials", "2048").succeeded().out()
 * Cli.given(yaml, "run - --trials 2048 --format json").number("outputs.tco.p50")
 * Cli.run("check", Cli.resource("cases/benchmark.yaml").toString()).err()
 * Cli.given(yaml, "run -").refused("utilization", "did you mean")
 * </pre>
 */
final class Cli {
  /** The repository's root. */
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private static final JsonMapper JSON = new JsonMapper();
  private static final Pattern PIECE =
      Pattern.compile("'([^']*)'|\"([^\"]*)\"|\\\\(.)|([^\\s'\"\\\\]+)|\\s+");

  private Cli() {}

  static Answer run(String... args) {
    return run(new byte[0], List.of(args));
  }

  static Answer run(byte[] input, List<String> args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(args.toArray(String[]::new), new ByteArrayInputStream(input), out, err);
    return new Answer(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command line, quoted as for a shell, with this text on standard input. */
  static Answer given(String input, String commandLine) {
    return run(input.getBytes(UTF_8), words(commandLine));
  }

  /** Returns a file or folder under src/test/resources. */
  static Path resource(String name) {
    return ROOT.resolve("cli/src/test/resources").resolve(name);
  }

  /** Splits a line as a shell does, with quotes and backslashes but no expansion. */
  static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    for (Matcher piece = PIECE.matcher(line + " "); piece.find(); ) {
      if (!piece.group().isBlank()) {
        word = word == null ? new StringBuilder() : word;
        for (int group = 1; group <= piece.groupCount(); group++) {
          word.append(piece.group(group) == null ? "" : piece.group(group));
        }
      } else if (word != null) {
        words.add(word.toString());
        word = null;
      }
    }
    return words;
  }

  /** What a command did. */
  record Answer(int status, String out, String err) {
    /** Asserts the exit status, and that no stack trace was shown. */
    Answer exited(int expected) {
      assertThat(status).as("exit status, with standard error:%n%s", err).isEqualTo(expected);
      assertThat(err).doesNotContain("\n\tat ");
      return this;
    }

    Answer succeeded() {
      return exited(Main.DONE);
    }

    /** Asserts a refusal of bad input, in which each of these phrases appears. */
    Answer refused(String... phrases) {
      exited(Main.BAD_INPUT);
      assertThat(out).isEmpty();
      assertThat(err).startsWith("error: ");
      for (String phrase : phrases) {
        assertThat(err).contains(phrase);
      }
      return this;
    }

    JsonNode json() {
      assertThat(out).as("standard output, with standard error:%n%s", err).isNotEmpty();
      return JSON.readTree(out);
    }

    /** Returns the value at a path such as payback.by_month.11, which must exist. */
    JsonNode json(String path) {
      JsonNode node = json().at("/" + path.replace('.', '/'));
      assertThat(node.isMissingNode()).as("%s is missing", path).isFalse();
      return node;
    }

    double number(String path) {
      JsonNode node = json(path);
      assertThat(node.isNumber()).as("%s is a number, not %s", path, node).isTrue();
      return node.doubleValue();
    }
  }
}
