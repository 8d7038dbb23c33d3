package gpurisk.analysis.check;

import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.engine.graph.Expr;
import gpurisk.scenarios.Assumption;
import gpurisk.scenarios.Correlated;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.Selection;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Problem;
import gpurisk.scenarios.problem.Problems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** Validates a scenario, with each of its cases and options, and shows what its inputs mean. */
public final class Check {
  /** Enough for three digits of an input's percentiles. */
  public static final int TRIALS = 65_536;

  private Check() {}

  public static CheckResult of(Study study) {
    checkVariants(study);
    Plan plan = study.plan();
    List<Problem> warnings = Trials.runAll(study, List.of(plan), plan.outputs()).warnings();
    List<CheckResult.Achieved> achieved = new ArrayList<>();
    for (Correlated group : plan.correlations()) {
      group.asked().forEach(pair -> achieved(study, plan, pair).ifPresent(achieved::add));
    }
    return new CheckResult(plan, study.settings(), Register.of(study, plan), achieved, warnings);
  }

  /** Compiles each option and each case, and each case under each option. */
  private static void checkVariants(Study study) {
    Problems problems = new Problems();
    Set<Problem> seen = new HashSet<>();
    Selection base = study.selection();
    List<Selection> options = new ArrayList<>(List.of(base));
    if (base.option() == null) {
      study.scenario().options().forEach(name -> options.add(base.withOption(name)));
    }
    for (Selection option : options) {
      List<Selection> all = new ArrayList<>(List.of(option));
      if (base.caseName() == null) {
        study.scenario().cases().forEach(name -> all.add(option.withCase(name)));
      }
      for (Selection selection : all) {
        try {
          study.scenario().plan(selection);
        } catch (BadInput e) {
          for (Problem problem : e.problems()) {
            if (seen.add(problem)) {
              problems.add(
                  problem.place(), problem.field(), problem.message() + under(selection, base));
            }
          }
        }
      }
    }
    problems.throwIfAny();
  }

  /** Names the option and case that first showed a mistake, unless the user chose them. */
  private static String under(Selection selection, Selection chosen) {
    List<String> flags = new ArrayList<>();
    if (chosen.option() == null && selection.option() != null) {
      flags.add("--option " + selection.option());
    }
    if (chosen.caseName() == null && selection.caseName() != null) {
      flags.add("--case " + selection.caseName());
    }
    return flags.isEmpty() ? "" : " (with " + String.join(" ", flags) + ")";
  }

  private static Optional<CheckResult.Achieved> achieved(
      Study study, Plan plan, Correlated.Asked pair) {
    List<Expr> values = new ArrayList<>();
    for (String path : List.of(pair.first(), pair.second())) {
      plan.assumption(path)
          .filter(input -> !input.draws().isEmpty())
          .map(Assumption::value)
          .ifPresent(value -> values.add(plan.months().mean(value)));
    }
    if (values.size() < 2) {
      return Optional.empty();
    }
    double[][] trials = study.firstTrials(values, TRIALS / 4);
    return Optional.of(
        new CheckResult.Achieved(
            pair, new SpearmansCorrelation().correlation(trials[0], trials[1])));
  }
}
