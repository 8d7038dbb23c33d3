package gpurisk.scenarios;

import static gpurisk.scenarios.Fuzzer.pick;
import static gpurisk.scenarios.Scenarios.ROOT;

import gpurisk.scenarios.read.BundledScenarios;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Formulas and scenarios, from the text through to the values of a few trials. */
@Tag("slow")
class FuzzScenariosTest {
  private static final Pattern HOLE = Pattern.compile("@");
  private static final Pattern VALUE = Pattern.compile("(?m)(?<=: )(\\d|\\w+\\().*$");

  /** In each, @ stands for any formula. */
  private static final List<String> SHAPES =
      """
      @ + @;@ - @;@ * @;@ / @;@ ^ @;-@;(@ < @);(@ == @);(@ > 1 and not @ > 2);min(@, @);max(@, @, @)
      clamp(@, @, @);abs(@);sqrt(@);exp(@);ln(@);sin(@);ceil(@);floor(@);mod(@, @);if(@ > 1, @, @)
      fat_tree_switches(@, @);fat_tree_links(@, @);uniform(@, @);triangular(0, @, @)
      pert(0, @, @, shape=@);normal(@, @);lognormal(mean=@, sd=@);lognormal(mu=@, sigma=@)
      beta(@, @);gamma(@, @);weibull(@, @);exponential(@);pareto(@, @);bernoulli(@);binomial(@, @)
      poisson(@);lognormal(p10=@, p90=@);gamma(p1=@, p99=@);weibull(p10=@, p50=@);beta(p5=@, p95=@)
      pert(p10=@, mode=@, p90=@);triangular(p10=@, mode=@, p90=@);metalog(p10=@, p50=@, p90=@)
      metalog(p10=1, p50=2, p90=4, min=@, max=@);choice([@, @], weights=[@, @]);empirical([@, @])
      mixture([normal(@, 1), @], weights=[@, @]);truncate(normal(@, @), min=@)
      truncate(gamma(@, @), min=@, max=@);truncate(poisson(@), max=@);sum_of(@, uniform(0, @))
      growth(@);ramp(@, start=@);by_year([@, @]);each_month(@);walk(@, half_life_months=@)
      previous(@, months=@);cumulative(@);total(@);at(@, @);trailing(@, @);highest(@, when=@);lowest(@)
      ever(@);first_month(@);present_value(@, @);rate_of_return(@, upfront=@);normal_cdf(@)
      previous(@, @, initial=@);previous(month_cost * @, initial=@);previous(@ + opex.x.per_month, @, initial=0)
      """
          .lines()
          .flatMap(line -> Stream.of(line.split(";")))
          .toList();

  private static final List<String> PLAIN =
      List.of("1", "2", "3", "7", "20", "30%", "0.9", "uniform(1, 2)", "uniform(10%, 60%)");

  @Test
  void formulas() throws Exception {
    Fuzzer.fuzz(
        "formulas",
        300,
        random -> {
          String formula = formula(random, 3);
          if (random.nextInt(4) == 0) {
            formula = Fuzzer.mutate(random, formula, SHAPES);
          }
          String scenario =
              random.nextBoolean()
                  ? "model: custom\noutputs:\n  y: %s"
                  : """
                  model: cluster
                  horizon_months: 5
                  cluster: {gpus: 8}
                  demand: {utilization: 0.5}
                  opex:
                    x:
                      per_month: %s
                  """;
          return scenario.replace("%s", formula);
        });
  }

  @Test
  void scenarios() throws Exception {
    List<String> corpus = corpus();
    Fuzzer.fuzz(
        "scenarios",
        200,
        random -> {
          String text = pick(random, corpus);
          return random.nextBoolean()
              ? Fuzzer.replace(random, text, VALUE, formula(random, 1))
              : Fuzzer.mutate(random, text, corpus);
        });
  }

  private static String formula(Random random, int depth) {
    return HOLE.matcher(pick(random, SHAPES))
        .replaceAll(
            _ ->
                depth > 1 && random.nextInt(5) == 0
                    ? formula(random, depth - 1)
                    : pick(random, random.nextInt(3) == 0 ? Fuzzer.EDGES : PLAIN));
  }

  /**
   * Returns the bundled scenarios and the cases, without the comments that would take the blows.
   */
  private static List<String> corpus() throws IOException {
    List<String> texts =
        new ArrayList<>(BundledScenarios.names().stream().map(BundledScenarios::text).toList());
    try (Stream<Path> files = Files.walk(ROOT.resolve("cli/src/test/resources/cases"))) {
      for (Path file : files.sorted().toList()) {
        if (file.toString().endsWith(".yaml")
            && !file.getFileName().toString().startsWith("refuse")) {
          texts.add(Files.readString(file));
        }
      }
    }
    texts.add(
        """
        {"model": "custom", "variables": {"a": "normal(0, 1)", "b": {"value": "uniform(1, 2)"}},
         "correlations": [{"between": ["a", "b"], "rank": 0.5}], "outputs": {"y": "a * b"},
         "cases": {"low": {"a": "base - 1"}}, "simulation": {"seed": 3}}
        """);
    return texts.stream().map(text -> text.replaceAll("(?m)^ *#.*\n| +# .*", "")).toList();
  }
}
