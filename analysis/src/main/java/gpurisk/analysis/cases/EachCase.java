package gpurisk.analysis.cases;

import gpurisk.analysis.Study;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Problem;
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
  public static <R> EachCase<R> of(Study study, Function<Study, R> question) {
    List<String> names = study.scenario().cases();
    if (study.selection().caseName() != null) {
      throw new BadInput(FLAG, "runs the base and every case, so leave out --case");
    }
    if (names.isEmpty()) {
      throw new BadInput(
          FLAG,
          "the scenario has no cases; add some, as in 'cases: {low: {demand.utilization: 35%}}'");
    }
    long trials = study.settings().trials();
    study.workers().plan(trials * names.size());
    R base = question.apply(study);
    Map<String, R> cases = new LinkedHashMap<>();
    for (String name : names) {
      // The case's trials were announced above, and the question announces them again.
      study.workers().plan(-trials);
      try {
        cases.put(name, question.apply(study.with(study.selection().withCase(name))));
      } catch (BadInput e) {
        throw new BadInput(e.problems().stream().map(p -> within("case", name, p)).toList());
      }
    }
    return new EachCase<>(base, cases);
  }

  /** Returns the base's warnings, then those that only a case has. */
  public List<Problem> warnings(Function<R, List<Problem>> ofOne) {
    List<Problem> common = ofOne.apply(base);
    List<Problem> all = new ArrayList<>(common);
    cases.forEach(
        (name, result) ->
            ofOne.apply(result).stream()
                .filter(warning -> !common.contains(warning))
                .forEach(warning -> all.add(within("case", name, warning))));
    return all;
  }

  /** Returns a problem that says which case or option it arose in. */
  public static Problem within(String kind, String name, Problem problem) {
    return new Problem(
        problem.place(), problem.field(), "in " + kind + " " + name + ", " + problem.message());
  }
}
