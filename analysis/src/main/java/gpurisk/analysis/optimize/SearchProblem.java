package gpurisk.analysis.optimize;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.sweep.GridSweep;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.problems.Place;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.read.MergedSettings;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.SearchKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A search, read and checked against its scenario.
 *
 * @param example the scenario at the first point that it can take
 */
public record SearchProblem(SearchSpace space, Goal goal, CompiledScenario example) {
  /** The points tried for one that compiles. A misspelt path fails at all of them. */
  private static final int PROBES = 32;

  /** Tells whether the scenario asks for a search of its own. */
  public static boolean isInScenario(Evaluator evaluator) {
    return evaluator.scenario().settings(evaluator.overrides()).has(SearchKeys.SECTION);
  }

  /** Joins the arguments with the scenario's section, and refuses what is wrong in either. */
  public static SearchProblem of(Evaluator evaluator, SearchArguments given) {
    MergedSettings merged = evaluator.scenario().settings(evaluator.overrides());
    List<String> axes =
        given.axes().isEmpty() ? SearchKeys.entries(merged, SearchKeys.VARY) : given.axes();
    if (axes.isEmpty()) {
      evaluator.scenario().compile(evaluator.overrides());
      throw new BadInput(
          Code.MISSING_ARGUMENT,
          merged.place(SearchKeys.SECTION).orElse(Place.NONE),
          "",
          "say what to choose, with "
              + Parameter.VARY
              + " PATH=LOW..HIGH or with "
              + SearchKeys.VARY
              + " in the scenario");
    }
    Optional<String> vary = Optional.of(SearchKeys.VARY).filter(_ -> given.axes().isEmpty());
    SearchSpace space = from(merged, vary, () -> SearchSpace.of(axes, evaluator));
    CompiledScenario example = from(merged, vary, () -> example(evaluator, space));
    Function<String, Condition> checked =
        text -> {
          Condition condition = Condition.parse(Parameter.SUBJECT_TO, text);
          Goal.figure(example, evaluator.settings(), condition);
          return condition;
        };
    List<Condition> conditions =
        new ArrayList<>(
            from(
                merged,
                Optional.of(SearchKeys.SUBJECT_TO),
                () ->
                    SearchKeys.entries(merged, SearchKeys.SUBJECT_TO).stream()
                        .map(checked)
                        .toList()));
    given.conditions().stream()
        .map(checked)
        .filter(condition -> !conditions.contains(condition))
        .forEachOrdered(conditions::add);
    Optional<String> key = given.objective().isEmpty() ? objectiveKey(merged) : Optional.empty();
    return new SearchProblem(
        space,
        from(
            merged,
            key,
            () ->
                Goal.of(
                    example,
                    evaluator.settings(),
                    key.map(path -> merged.text(path, "")).orElse(given.objective()),
                    key.map(SearchKeys.MAXIMIZE::equals).orElse(given.maximize()),
                    List.copyOf(conditions))),
        example);
  }

  private static Optional<String> objectiveKey(MergedSettings merged) {
    if (merged.has(SearchKeys.MAXIMIZE) && merged.has(SearchKeys.MINIMIZE)) {
      throw new BadInput(
          Code.CONFLICTING_KEYS,
          merged.place(SearchKeys.MINIMIZE).orElseThrow(),
          SearchKeys.MINIMIZE,
          "can't be given with "
              + SearchKeys.MAXIMIZE
              + "; keep one, and make the other a condition");
    }
    return Stream.of(SearchKeys.MAXIMIZE, SearchKeys.MINIMIZE).filter(merged::has).findFirst();
  }

  private static CompiledScenario example(Evaluator evaluator, SearchSpace space) {
    List<Overrides> probes =
        space.spread(PROBES).stream().map(point -> space.at(point, evaluator.overrides())).toList();
    return probes.stream()
        .flatMap(probe -> GridSweep.checked(evaluator.with(probe)).stream())
        .findFirst()
        .orElseGet(() -> evaluator.scenario().compile(probes.get(Math.min(1, probes.size() - 1))));
  }

  /**
   * Does some work. If its text came from a key of the scenario, a mistake in that text is put
   * there.
   */
  private static <T> T from(MergedSettings merged, Optional<String> key, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput refusal) {
      throw new BadInput(
          refusal.problems().stream()
              .map(
                  problem ->
                      key.filter(_ -> problem.parameter().filter(SearchProblem::isOwn).isPresent())
                          .map(
                              path ->
                                  problem.at(
                                      merged.place(path).orElseThrow(),
                                      problem.field().isEmpty() ? path : problem.field()))
                          .orElse(problem))
              .toList());
    }
  }

  private static boolean isOwn(Parameter parameter) {
    return List.of(Parameter.VARY, Parameter.MAXIMIZE, Parameter.MINIMIZE, Parameter.SUBJECT_TO)
        .contains(parameter);
  }
}
