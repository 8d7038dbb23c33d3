package gpurisk.analysis.compare;

import gpurisk.analysis.Measures;
import gpurisk.analysis.Study;
import gpurisk.analysis.cases.EachCase;
import gpurisk.engine.graph.Graph;
import gpurisk.models.Output;
import gpurisk.models.cluster.ClusterEquations;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a scenario's options. They are compiled into one graph, so they share their draws, and what
 * they have in common is computed once.
 *
 * @param by the output to rank by, or null for the cost of the work, which must then be the same
 * @param maximize whether the highest mean is the best
 */
public record Compare(@Nullable String by, boolean maximize) {
  /** Ranks by the cost of the work. */
  public static final Compare BY_COST = new Compare(null, false);

  static final String FLAG = "--by";

  private static final String RENT = "rent";
  private static final String PRESENT_COST = "present_cost";
  private static final Set<String> GAINS =
      Set.of("npv", "net_npv", "financing_npv", "monthly_benefit", "useful_gpu_hours", "goodput");

  /**
   * Compares every option. A scenario with none is compared, as {@code as_written}, with renting.
   */
  public CompareResult of(Study study) {
    study.workers().plan(study.settings().trials());
    Map<String, Plan> plans = plans(study);
    Plan first = plans.values().iterator().next();
    Likeness likeness = new Likeness(study, plans);
    likeness.requireOneCurrency();
    if (by == null) {
      likeness.requireSameQuestion();
    }
    String measure = measure(first);
    List<Contest.Entrant> entrants = new ArrayList<>();
    plans.forEach(
        (name, plan) ->
            entrants.add(new Contest.Entrant(name, false, output(name, plan, measure))));
    List<Problem> warnings = new ArrayList<>();
    if (first.modelOutput(PRESENT_COST).isPresent() && measure.equals(PRESENT_COST)) {
      if (by == null || likeness.sameRent()) {
        entrants.add(renting(plans, first));
      } else {
        warnings.add(warning("renting is left out, since its cost differs between the options"));
      }
    }
    if (entrants.size() < 2) {
      throw new BadInput(
          study.scenario().sources().getFirst().name(),
          "there is nothing to compare; give the scenario two or more options, as in 'options:"
              + " {as_quoted: {}, other: {PATH: FORMULA}}'");
    }
    if (by == null && measure.equals("tco")) {
      warnings.addAll(likeness.shortfalls());
    }
    if (!maximize && GAINS.contains(measure) && first.modelOutput(measure).isPresent()) {
      warnings.add(warning("the lowest " + measure + " ranks first; did you mean --maximize?"));
    }
    Contest contest = new Contest(study, List.copyOf(plans.values()), entrants, maximize);
    List<Standing> ranking = contest.rank(warnings);
    return new CompareResult(first, study.settings(), maximize, ranking, warnings);
  }

  public CompareCasesResult inEveryCase(Study study) {
    return new CompareCasesResult(EachCase.of(study, this::of));
  }

  private String measure(Plan plan) {
    if (by != null) {
      return by.strip().replaceFirst("^outputs\\.", "");
    }
    String usual = Measures.usual(plan, FLAG, PRESENT_COST, "tco", "total_cost").name();
    if (maximize && plan.modelOutput(usual).isPresent()) {
      throw new BadInput(
          "--maximize", "would rank the dearest option first; name a gain, as in --by npv");
    }
    return usual;
  }

  private static Output output(String option, Plan plan, String measure) {
    try {
      return Measures.named(plan, FLAG, measure);
    } catch (BadInput e) {
      throw new BadInput(List.of(EachCase.within("option", option, e.problems().getFirst())));
    }
  }

  private static Contest.Entrant renting(Map<String, Plan> plans, Plan first) {
    if (plans.containsKey(RENT)) {
      throw new BadInput(
          Place.of(""),
          "options.rent",
          "compare adds this option itself, for all the work at the alternative; remove yours, or"
              + " give it another name");
    }
    Output cost = first.output(PRESENT_COST).orElseThrow();
    ClusterEquations cluster = (ClusterEquations) first.equations();
    return new Contest.Entrant(
        RENT, true, new Output(cost.name(), cost.label(), cost.unit(), cluster.rentingCost()));
  }

  /** Compiles each option. A mistake that only some have is reported with the first one's name. */
  private static Map<String, Plan> plans(Study study) {
    List<String> names = study.scenario().options();
    if (names.isEmpty()) {
      return Map.of("as_written", study.plan());
    }
    Graph graph = new Graph();
    Map<String, Plan> plans = new LinkedHashMap<>();
    Map<Problem, List<String>> mistakes = new LinkedHashMap<>();
    for (String name : names) {
      try {
        plans.put(name, study.with(study.selection().withOption(name)).plan(graph));
      } catch (BadInput e) {
        e.problems().forEach(p -> mistakes.computeIfAbsent(p, _ -> new ArrayList<>()).add(name));
      }
    }
    List<Problem> problems = new ArrayList<>();
    mistakes.forEach(
        (problem, in) ->
            problems.add(
                in.containsAll(names)
                    ? problem
                    : EachCase.within("option", in.getFirst(), problem)));
    if (!problems.isEmpty()) {
      throw new BadInput(problems);
    }
    return plans;
  }

  private static Problem warning(String message) {
    return new Problem(Place.of(FLAG), "", message);
  }
}
