package gpurisk.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.run.Engine;
import gpurisk.engine.run.TrialValues;
import gpurisk.engine.sample.RandomSampler;
import gpurisk.engine.tally.Summary;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Small scenarios for tests to add to, and the means to compile and sample them. */
final class Scenarios {
  /** The repository's root. */
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  /** Twelve lines, with nothing uncertain: a cost of 250,000 over 36 months. */
  static final String CLUSTER =
      """
      model: cluster
      horizon_months: 36
      discount_rate: 8%
      cluster:
        gpus: 8
      capex:
        server:
          cost: 250k
      demand:
        utilization: 55%
      alternative:
        price_per_gpu_hour: 3
      """;

  private static final Engine ENGINE = new Engine(1);

  private Scenarios() {}

  /** Returns a custom scenario whose output x, on line 3 from column 6, has this formula. */
  static String custom(String formula) {
    return "model: custom\noutputs:\n  x: " + formula + "\n";
  }

  /** Returns {@link #CLUSTER} with an output x on line 14. */
  static String cluster(String formula) {
    return CLUSTER + "outputs:\n  x: " + formula + "\n";
  }

  static LoadedScenario load(String text) {
    return new LoadedScenario(
        ScenarioText.open("-", new ByteArrayInputStream(text.getBytes(UTF_8))));
  }

  /** Returns the overrides that are each written as PATH=FORMULA. */
  static Overrides set(String... changes) {
    Overrides overrides = Overrides.BASE;
    for (String change : changes) {
      String[] sides = change.split("=", 2);
      overrides = overrides.with(Parameter.SET.place(), sides[0], sides[1]);
    }
    return overrides;
  }

  static CompiledScenario compile(String text, String... changes) {
    return load(text).compile(set(changes));
  }

  static double[][] sample(List<Expr> roots, int trials) {
    return TrialValues.of(roots, new RandomSampler(1), 0, trials, ENGINE.workers());
  }

  static double[] sample(CompiledScenario compiled, String output, int trials) {
    double[] values = sample(List.of(compiled.output(output).orElseThrow().value()), trials)[0];
    assertThat(Arrays.stream(values).filter(Double::isNaN).count())
        .as("trials of %s that are not a number", output)
        .isZero();
    return values;
  }

  static double[] sample(CompiledScenario compiled, String output) {
    return sample(compiled, output, 2048);
  }

  static Summary summary(CompiledScenario compiled, String output) {
    return Summary.of(sample(compiled, output));
  }

  /** Returns an output, which must be the same in every trial. */
  static double constant(CompiledScenario compiled, String output) {
    double[] distinct = Arrays.stream(sample(compiled, output)).distinct().toArray();
    assertThat(distinct).as(output).hasSize(1);
    return distinct[0];
  }

  /** Asserts a refusal with this code, in which each of these phrases appears. */
  static BadInput refused(ThrowingCallable work, Code code, String... phrases) {
    BadInput refusal = catchThrowableOfType(BadInput.class, work);
    assertThat(refusal).as("the refusal").hasMessageContainingAll(phrases);
    assertThat(refusal.problems())
        .as("%s", refusal.getMessage())
        .extracting(Diagnostic::code)
        .contains(code);
    return refusal;
  }

  static BadInput refused(String text, Code code, String... phrases) {
    return refused(() -> compile(text), code, phrases);
  }
}
