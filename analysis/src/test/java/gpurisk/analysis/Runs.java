package gpurisk.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.analysis.trials.Sampling;
import gpurisk.engine.run.Engine;
import gpurisk.engine.run.Progress;
import gpurisk.engine.run.Workers;
import gpurisk.engine.tally.Summary;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.problems.Place;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.BundledScenarios;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Makes evaluators for tests, and reads and compares what they give. */
public final class Runs {
  private static final Engine ENGINE = new Engine(5);

  private Runs() {}

  /** Returns 2,048 trials of a scenario on one thread, with overrides written as PATH=FORMULA. */
  public static Evaluator evaluator(String text, String... changes) {
    return evaluator(text.getBytes(UTF_8), changes);
  }

  public static Evaluator evaluator(byte[] file, String... changes) {
    LoadedScenario scenario =
        new LoadedScenario(ScenarioText.open("-", new ByteArrayInputStream(file)));
    return set(
        new Evaluator(scenario, Overrides.BASE, RunSettings.DEFAULT.withTrials(2048), threads(1)),
        changes);
  }

  public static Evaluator bundled(String name, String... changes) {
    return evaluator(BundledScenarios.text(name), changes);
  }

  public static Evaluator set(Evaluator evaluator, String... changes) {
    Overrides overrides = evaluator.overrides();
    for (String change : changes) {
      String[] sides = change.split("=", 2);
      overrides = overrides.with(Parameter.SET.place(), sides[0], sides[1]);
    }
    return evaluator.with(overrides);
  }

  public static Evaluator sampled(Evaluator evaluator, Sampling sampling) {
    return evaluator.with(evaluator.settings().withSampling(sampling));
  }

  public static Evaluator seeded(Evaluator evaluator, long seed) {
    return evaluator.with(evaluator.settings().withSeed(seed));
  }

  public static Evaluator inCase(Evaluator evaluator, String name) {
    return evaluator.with(evaluator.overrides().withCase(name));
  }

  public static Workers threads(int count) {
    return ENGINE.workers(count, new Progress());
  }

  public static FinishedRun run(Evaluator evaluator) {
    return FinishedRun.of(evaluator);
  }

  public static FinishedRun run(String text, String... changes) {
    return run(evaluator(text, changes));
  }

  /** Returns the number at a path such as outputs.tco.p90, which must exist. */
  public static double figure(FinishedRun run, String path) {
    RunFigure figure = RunFigure.byPath(run.compiled(), run.evaluator().settings()).get(path);
    assertThat(figure).as(path).isNotNull();
    return figure.in(run.figures()).orElseThrow().value();
  }

  /** Returns all that a run reports of one output. */
  public static List<Double> figures(FinishedRun run, String output) {
    return figures(run.figures().output(output).orElseThrow().summary());
  }

  /** Asserts that two findings agree to the last bit, wherever and however inputs were written. */
  public static void assertSameFigures(Findings actual, Findings expected) {
    assertThat(actual)
        .usingRecursiveComparison()
        .withEqualsForType(Double::equals, Double.class)
        .withEqualsForType((a, b) -> figures(a).equals(figures(b)), Summary.class)
        .ignoringFieldsOfTypes(Place.class)
        .ignoringFieldsMatchingRegexes(".*\\.formula", ".*\\.inputs?\\.unit")
        .isEqualTo(expected);
  }

  /** Asserts a refusal with this code, in which each of these phrases appears. */
  public static BadInput refused(ThrowingCallable work, Code code, String... phrases) {
    BadInput refusal = catchThrowableOfType(BadInput.class, work);
    assertThat(refusal).as("the refusal").hasMessageContainingAll(phrases);
    assertThat(refusal.problems())
        .as("%s", refusal.getMessage())
        .extracting(Diagnostic::code)
        .contains(code);
    return refusal;
  }

  private static List<Double> figures(Summary summary) {
    return Stream.concat(
            Stream.of(
                summary.mean(),
                summary.meanError(),
                summary.sd(),
                summary.min(),
                summary.max(),
                summary.meanBelowP10(),
                summary.meanAboveP90()),
            IntStream.range(1, 100)
                .boxed()
                .flatMap(p -> Stream.of(summary.percentile(p), summary.percentileError(p))))
        .toList();
  }
}
