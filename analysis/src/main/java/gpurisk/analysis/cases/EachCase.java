package gpurisk.analysis.cases;

import gpurisk.analysis.Evaluator;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import java.util.ArrayList;
import java.util.Collections;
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

  /** Asks a question that announces its own trials to the workers. */
  public static <R> EachCase<R> of(Evaluator evaluator, Function<Evaluator, R> question) {
    List<String> names = evaluator.scenario().cases();
    if (evaluator.overrides().caseName() != null) {
      throw Parameter.ALL_CASES.refuse(
          Code.CONFLICTING_ARGUMENTS,
          "runs the base and every case, so leave out " + Parameter.CASE);
    }
    if (names.isEmpty()) {
      throw Parameter.ALL_CASES.refuse(
          Code.NOT_APPLICABLE,
          "the scenario has no cases; add some, as in 'cases: {low: {demand.utilization: 35%}}'");
    }
    long trials = evaluator.settings().trials();
    evaluator.workers().expect(trials * names.size());
    R base = question.apply(evaluator);
    Map<String, R> cases = new LinkedHashMap<>();
    for (String name : names) {
      // The case's trials were announced above, and the question announces them again.
      evaluator.workers().expect(-trials);
      try {
        cases.put(name, question.apply(evaluator.with(evaluator.overrides().withCase(name))));
      } catch (BadInput e) {
        throw new BadInput(e.problems().stream().map(p -> p.within("case", name)).toList());
      }
    }
    return new EachCase<>(base, cases);
  }

  /** Returns something of each case's answer, by name. */
  public <V> Map<String, V> map(Function<R, V> view) {
    Map<String, V> views = new LinkedHashMap<>();
    cases.forEach((name, answer) -> views.put(name, view.apply(answer)));
    return Collections.unmodifiableMap(views);
  }

  /** Returns the base's warnings, then those that only a case has. */
  public List<Diagnostic> warnings(Function<R, List<Diagnostic>> ofOne) {
    List<Diagnostic> common = ofOne.apply(base);
    List<Diagnostic> all = new ArrayList<>(common);
    cases.forEach(
        (name, result) ->
            ofOne.apply(result).stream()
                .filter(warning -> !common.contains(warning))
                .forEach(warning -> all.add(warning.within("case", name))));
    return all;
  }
}
