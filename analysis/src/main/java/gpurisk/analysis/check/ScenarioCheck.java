package gpurisk.analysis.check;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.optimize.SearchArguments;
import gpurisk.analysis.optimize.SearchProblem;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.engine.graph.Expr;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.compile.Assumption;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.compile.CorrelatedGroup;
import gpurisk.scenarios.read.Overrides;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** Validates a scenario, with each of its cases and options, and shows what its inputs mean. */
public final class ScenarioCheck {
  /** Enough for three digits of an input's percentiles. */
  public static final int TRIALS = 65_536;

  private ScenarioCheck() {}

  public static CheckFindings of(Evaluator evaluator) {
    checkVariants(evaluator);
    CompiledScenario compiled = evaluator.compile();
    if (SearchProblem.isInScenario(evaluator)) {
      SearchProblem.of(evaluator, SearchArguments.NONE);
    }
    List<Diagnostic> warnings =
        GuardedTrials.runAll(evaluator.trials(), List.of(compiled), compiled.outputs()).warnings();
    List<CheckFindings.Achieved> achieved = new ArrayList<>();
    for (CorrelatedGroup group : compiled.correlations()) {
      group.asked().forEach(pair -> achieved(evaluator, compiled, pair).ifPresent(achieved::add));
    }
    return new CheckFindings(
        ScenarioFacts.of(compiled),
        evaluator.settings(),
        AssumptionRegister.of(evaluator, compiled),
        achieved,
        warnings);
  }

  /** Compiles each option and each case, and each case under each option. */
  private static void checkVariants(Evaluator evaluator) {
    Diagnostics problems = new Diagnostics();
    Set<Diagnostic> seen = new HashSet<>();
    Overrides base = evaluator.overrides();
    List<Overrides> options = new ArrayList<>(List.of(base));
    if (base.option() == null) {
      evaluator.scenario().options().forEach(name -> options.add(base.withOption(name)));
    }
    for (Overrides option : options) {
      List<Overrides> all = new ArrayList<>(List.of(option));
      if (base.caseName() == null) {
        evaluator.scenario().cases().forEach(name -> all.add(option.withCase(name)));
      }
      for (Overrides overrides : all) {
        try {
          evaluator.scenario().compile(overrides);
        } catch (BadInput e) {
          for (Diagnostic problem : e.problems()) {
            if (seen.add(problem)) {
              problems.add(
                  problem.code(),
                  problem.place(),
                  problem.field(),
                  problem.message() + under(overrides, base));
            }
          }
        }
      }
    }
    problems.throwIfAny();
  }

  /** Names the option and case that first showed a mistake, unless the user chose them. */
  private static String under(Overrides overrides, Overrides chosen) {
    List<String> flags = new ArrayList<>();
    if (chosen.option() == null && overrides.option() != null) {
      flags.add(Parameter.OPTION + " " + overrides.option());
    }
    if (chosen.caseName() == null && overrides.caseName() != null) {
      flags.add(Parameter.CASE + " " + overrides.caseName());
    }
    return flags.isEmpty() ? "" : " (with " + String.join(" ", flags) + ")";
  }

  private static Optional<CheckFindings.Achieved> achieved(
      Evaluator evaluator, CompiledScenario compiled, CorrelatedGroup.Asked pair) {
    List<Expr> values = new ArrayList<>();
    for (String path : List.of(pair.first(), pair.second())) {
      compiled
          .assumption(path)
          .filter(input -> !input.draws().isEmpty())
          .map(Assumption::value)
          .ifPresent(value -> values.add(compiled.months().mean(value)));
    }
    if (values.size() < 2) {
      return Optional.empty();
    }
    double[][] trials = evaluator.trials().first(values, TRIALS / 4);
    return Optional.of(
        new CheckFindings.Achieved(
            pair, new SpearmansCorrelation().correlation(trials[0], trials[1])));
  }
}
