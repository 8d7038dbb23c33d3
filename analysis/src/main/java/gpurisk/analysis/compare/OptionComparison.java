package gpurisk.analysis.compare;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.OutputChoice;
import gpurisk.analysis.cases.EachCase;
import gpurisk.engine.graph.Graph;
import gpurisk.models.cluster.ClusterEquations;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Place;
import gpurisk.scenarios.compile.CompiledScenario;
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
public record OptionComparison(@Nullable String by, boolean maximize) {
  /** Ranks by the cost of the work. */
  public static final OptionComparison BY_COST = new OptionComparison(null, false);

  static final String FLAG = "--by";

  private static final String RENT = "rent";
  private static final String PRESENT_COST = "present_cost";
  private static final Set<String> GAINS =
      Set.of("npv", "net_npv", "financing_npv", "monthly_benefit", "useful_gpu_hours", "goodput");

  /**
   * Compares every option. A scenario with none is compared, as {@code as_written}, with renting.
   */
  public OptionRanking of(Evaluator evaluator) {
    evaluator.workers().plan(evaluator.settings().trials());
    Map<String, CompiledScenario> plans = plans(evaluator);
    CompiledScenario first = plans.values().iterator().next();
    ComparabilityCheck comparability = new ComparabilityCheck(evaluator, plans);
    comparability.requireOneCurrency();
    if (by == null) {
      comparability.requireSameQuestion();
    }
    String measure = measure(first);
    List<PairedComparison.Entrant> entrants = new ArrayList<>();
    plans.forEach(
        (name, compiled) ->
            entrants.add(
                new PairedComparison.Entrant(name, false, output(name, compiled, measure))));
    List<Diagnostic> warnings = new ArrayList<>();
    if (first.modelOutput(PRESENT_COST).isPresent() && measure.equals(PRESENT_COST)) {
      if (by == null || comparability.sameRent()) {
        entrants.add(renting(plans, first));
      } else {
        warnings.add(warning("renting is left out, since its cost differs between the options"));
      }
    }
    if (entrants.size() < 2) {
      throw new BadInput(
          evaluator.scenario().sources().getFirst().name(),
          "there is nothing to compare; give the scenario two or more options, as in 'options:"
              + " {as_quoted: {}, other: {PATH: FORMULA}}'");
    }
    if (by == null && measure.equals("tco")) {
      warnings.addAll(comparability.shortfalls());
    }
    if (!maximize && GAINS.contains(measure) && first.modelOutput(measure).isPresent()) {
      warnings.add(warning("the lowest " + measure + " ranks first; did you mean --maximize?"));
    }
    PairedComparison contest =
        new PairedComparison(evaluator, List.copyOf(plans.values()), entrants, maximize);
    List<Standing> ranking = contest.rank(warnings);
    return new OptionRanking(first, evaluator.settings(), maximize, ranking, warnings);
  }

  public RankingByCase inEveryCase(Evaluator evaluator) {
    return new RankingByCase(EachCase.of(evaluator, this::of));
  }

  private String measure(CompiledScenario compiled) {
    if (by != null) {
      return by.strip().replaceFirst("^outputs\\.", "");
    }
    String usual = OutputChoice.usual(compiled, FLAG, PRESENT_COST, "tco", "total_cost").name();
    if (maximize && compiled.modelOutput(usual).isPresent()) {
      throw new BadInput(
          "--maximize", "would rank the dearest option first; name a gain, as in --by npv");
    }
    return usual;
  }

  private static CompiledOutput output(String option, CompiledScenario compiled, String measure) {
    try {
      return OutputChoice.named(compiled, FLAG, measure);
    } catch (BadInput e) {
      throw new BadInput(List.of(EachCase.within("option", option, e.problems().getFirst())));
    }
  }

  private static PairedComparison.Entrant renting(
      Map<String, CompiledScenario> plans, CompiledScenario first) {
    if (plans.containsKey(RENT)) {
      throw new BadInput(
          Place.of(""),
          "options.rent",
          "compare adds this option itself, for all the work at the alternative; remove yours, or"
              + " give it another name");
    }
    CompiledOutput cost = first.output(PRESENT_COST).orElseThrow();
    ClusterEquations cluster = (ClusterEquations) first.equations();
    return new PairedComparison.Entrant(
        RENT,
        true,
        new CompiledOutput(cost.name(), cost.label(), cost.unit(), cluster.rentingCost()));
  }

  /** Compiles each option. A mistake that only some have is reported with the first one's name. */
  private static Map<String, CompiledScenario> plans(Evaluator evaluator) {
    List<String> names = evaluator.scenario().options();
    if (names.isEmpty()) {
      return Map.of("as_written", evaluator.plan());
    }
    Graph graph = new Graph();
    Map<String, CompiledScenario> plans = new LinkedHashMap<>();
    Map<Diagnostic, List<String>> mistakes = new LinkedHashMap<>();
    for (String name : names) {
      try {
        plans.put(name, evaluator.with(evaluator.overrides().withOption(name)).plan(graph));
      } catch (BadInput e) {
        e.problems().forEach(p -> mistakes.computeIfAbsent(p, _ -> new ArrayList<>()).add(name));
      }
    }
    List<Diagnostic> problems = new ArrayList<>();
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

  private static Diagnostic warning(String message) {
    return new Diagnostic(Place.of(FLAG), "", message);
  }
}
