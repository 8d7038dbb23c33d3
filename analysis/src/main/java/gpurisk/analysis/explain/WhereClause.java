package gpurisk.analysis.explain;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.Unit;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.function.Supplier;

/**
 * A user's test, compiled as one more output of the scenario.
 *
 * @param facts those of the scenario without it
 * @param path that output's, which no message may show
 */
record WhereClause(ScenarioFacts facts, CompiledScenario compiled, TrialTest test, String path) {
  static final String NAME = "where";

  /** Compiles a formula, and refuses one that has a mistake or is no test. */
  static WhereClause compile(Evaluator evaluator, String formula) {
    CompiledScenario plain = evaluator.scenario().compile(evaluator.overrides());
    String text = formula.strip();
    if (text.isEmpty() || text.equals("null") || text.startsWith("{")) {
      throw noTest(text, plain);
    }
    String name = NAME;
    while (plain.output(name).isPresent() || text.contains(name)) {
      name += "_";
    }
    String path = "outputs." + name;
    CompiledScenario compiled =
        naming(
            path,
            evaluator.with(evaluator.overrides().with(Parameter.WHERE.place(), path, text))
                ::compile);
    CompiledOutput output = compiled.output(name).orElseThrow();
    if (output.spec().unit() != Unit.TRUTH) {
      throw noTest(text, plain);
    }
    return new WhereClause(
        ScenarioFacts.of(plain),
        compiled,
        new TrialTest(TrialTest.Kind.USERS, text, output.value()),
        path);
  }

  /** Does some work, and makes its complaints about the output concern the argument. */
  Explanation naming(Supplier<Explanation> work) {
    Explanation found = naming(path, work);
    return found.with(renamed(path, found.warnings()));
  }

  private static List<Diagnostic> renamed(String path, List<Diagnostic> problems) {
    return problems.stream()
        .map(
            problem ->
                problem.field().equals(path) ? problem.at(Parameter.WHERE.place(), "") : problem)
        .toList();
  }

  private static <T> T naming(String path, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput e) {
      throw new BadInput(renamed(path, e.problems()));
    }
  }

  private static BadInput noTest(String text, CompiledScenario plain) {
    String example =
        text.matches("[\\p{L}_][\\p{L}\\d_.]*") && !text.equals("null")
            ? text
            : plain.outputs().getFirst().name();
    return Parameter.WHERE.mustBe(
        "a test that holds or fails in each trial, as in '" + example + " > 0'", text);
  }
}
