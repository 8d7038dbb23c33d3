package gpurisk.analysis.cases;

import gpurisk.analysis.Evaluator;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One question's answers for the base and for every case, on the same draws.
 *
 * @param cases in name order
 */
public record EachCase<R>(R base, Map<String, R> cases) {
  private static final String FLAG = "--all-cases";

  /** Asks a question that announces its own trials to the workers. */
  public static <R> EachCase<R> of(Evaluator evaluator, Function<Evaluator, R> question) {
    List<String> names = evaluator.scenario().cases();
    if (evaluator.overrides().caseName() != null) {
      throw new BadInput(FLAG, "runs the base and every case, so leave out --case");
    }
    if (names.isEmpty()) {
      throw new BadInput(
          FLAG,
          "the scenario has no cases; add some, as in 'cases: {low: {demand.utilization: 35%}}'");
    }
    long trials = evaluator.settings().trials();
    evaluator.workers().plan(trials * names.size());
    R base = question.apply(evaluator);
    Map<String, R> cases = new LinkedHashMap<>();
    for (String name : names) {
      // The case's trials were announced above, and the question announces them again.
      evaluator.workers().plan(-trials);
      try {
        cases.put(name, question.apply(evaluator.with(evaluator.overrides().withCase(name))));
      } catch (BadInput e) {
        throw new BadInput(e.problems().stream().map(p -> within("case", name, p)).toList());
      }
    }
    return new EachCase<>(base, cases);
  }

  /** Returns the base's warnings, then those that only a case has. */
  public List<Diagnostic> warnings(Function<R, List<Diagnostic>> ofOne) {
    List<Diagnostic> common = ofOne.apply(base);
    List<Diagnostic> all = new ArrayList<>(common);
    cases.forEach(
        (name, result) ->
            ofOne.apply(result).stream()
                .filter(warning -> !common.contains(warning))
                .forEach(warning -> all.add(within("case", name, warning))));
    return all;
  }

  /** Returns a problem that says which case or option it arose in. */
  public static Diagnostic within(String kind, String name, Diagnostic problem) {
    return new Diagnostic(
        problem.place(), problem.field(), "in " + kind + " " + name + ", " + problem.message());
  }
}
