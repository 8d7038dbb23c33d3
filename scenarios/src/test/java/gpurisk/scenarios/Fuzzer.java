package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.load;
import static gpurisk.scenarios.Scenarios.sample;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.BadInput;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.read.Overrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Gives the compiler made-up input. The only outcomes allowed are a result and a refusal, in
 * bounded time. Each input follows from its own seed, and one that fails is saved in target/fuzz.
 *
 * <p>For a long run, -Dfuzz.times=50 multiplies the inputs, and -Dfuzz.seed=1000000 moves them.
 */
final class Fuzzer {
  private static final int SECONDS = 60;
  private static final Pattern NUMBER = Pattern.compile("\\d[\\d.]*[%kM]?");
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]+");

  static final List<String> EDGES =
      List.of(
          "0 -0 1 -1 2 0.5 100% 1e-9 0.999999999999 1e9 1e15 1e30 -1e30 1e-100 1e-300 4.9e-324 1e300 1.7e308 -1e308 1e999 2147483648 9223372036854775808"
              .split(" "));

  private static final List<String> MARKS =
      List.of(
          "\n", "\r", "\t", " ", "\0", "\"", "'", "\\", ",", ";", "|", ".", ":", ": ", "- ", "#",
          "(", ")", "[", "]", "{", "}", "[]", "{}", "=", "%", "$", "€", "万", "&a ", "*a", "!!",
          "? ", "---\n", "null", "NaN", "😀", "İ", "٣", "\u00a0", "\u2028", "\ufeff");

  private Fuzzer() {}

  static void fuzz(String name, int count, Function<Random, String> inputs) throws Exception {
    long first = Long.getLong("fuzz.seed", 0);
    int total = count * Integer.getInteger("fuzz.times", 1);
    Map<String, String> faults = new LinkedHashMap<>();
    int results = 0;
    for (long seed = first; seed < first + total; seed++) {
      // Neighbouring seeds would give Random nearly the same first draw.
      String input = inputs.apply(new Random(seed * 0x9e3779b97f4a7c15L));
      FutureTask<Boolean> task = new FutureTask<>(() -> hasResult(input));
      Thread thread = Thread.ofPlatform().daemon().start(task);
      String fault = "";
      try {
        results += task.get(SECONDS, TimeUnit.SECONDS) ? 1 : 0;
      } catch (TimeoutException e) {
        fault = "no answer in time, at " + List.of(thread.getStackTrace());
        thread.interrupt();
      } catch (ExecutionException e) {
        fault = e.getCause().toString();
      }
      String kind = NUMBER.matcher(fault).replaceAll("");
      if (!fault.isEmpty() && !faults.containsKey(kind)) {
        faults.put(kind, save(name + "-" + seed, input) + "\n" + fault);
      }
    }
    System.out.printf("Fuzzed %s: %d inputs, %d with a result%n", name, total, results);
    assertThat(faults.values()).isEmpty();
    assertThat(results).as("inputs that got as far as a result").isGreaterThan(total / 10);
  }

  /** Compiles and samples a scenario, and compiles its options and cases. */
  private static boolean hasResult(String text) {
    try {
      LoadedScenario scenario = load(text);
      CompiledScenario compiled = scenario.compile(Overrides.BASE);
      assertThat(compiled.identity().get().sha256()).hasSize(64);
      sample(compiled.outputs().stream().map(CompiledOutput::value).toList(), 64);
      scenario.options().forEach(name -> scenario.compile(Overrides.BASE.withOption(name)));
      scenario.cases().forEach(name -> scenario.compile(Overrides.BASE.withCase(name)));
      return true;
    } catch (BadInput refusal) {
      assertThat(refusal.getMessage())
          .isNotBlank()
          .doesNotContainPattern("\\wException\\b|java\\.lang");
      return false;
    }
  }

  private static Path save(String name, String input) throws IOException {
    Path file = Files.createDirectories(Path.of("target/fuzz")).resolve(name + ".yaml");
    return Files.write(file, input.getBytes(UTF_8));
  }

  static <T> T pick(Random random, List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  /** Makes from one to three slips, of the kinds that editing and exporting make. */
  static String mutate(Random random, String original, List<String> others) {
    String text = original;
    for (int left = Math.max(1, random.nextInt(4)); left > 0; left--) {
      int at = random.nextInt(text.length() + 1);
      int end = Math.min(text.length(), at + random.nextInt(8));
      String other = pick(random, others) + "\nx";
      text =
          switch (random.nextInt(9)) {
            case 0 -> text.substring(0, at) + pick(random, MARKS) + text.substring(at);
            case 1 ->
                text.substring(0, at)
                    + text.substring(random.nextInt(9) == 0 ? text.length() : end);
            case 2 -> replace(random, text, WORD, pick(random, matches(WORD, other)).group());
            case 3 ->
                replace(random, text, random.nextBoolean() ? WORD : NUMBER, pick(random, MARKS));
            case 4, 5 -> mutateLines(random, text, other);
            default -> replace(random, text, NUMBER, pick(random, EDGES));
          };
    }
    return text;
  }

  /** Replaces one match, if there is any. */
  static String replace(Random random, String text, Pattern pattern, String with) {
    List<MatchResult> matches = matches(pattern, text);
    if (matches.isEmpty()) {
      return text;
    }
    MatchResult match = pick(random, matches);
    return text.substring(0, match.start()) + with + text.substring(match.end());
  }

  private static List<MatchResult> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().toList();
  }

  private static String mutateLines(Random random, String text, String other) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    int at = random.nextInt(lines.size());
    switch (random.nextInt(4)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, pick(random, lines));
      case 2 -> lines.add(at, pick(random, other.lines().toList()));
      default -> lines.set(at, random.nextBoolean() ? "  " + lines.get(at) : lines.get(at).strip());
    }
    return String.join("\n", lines);
  }
}
