package gpurisk.analysis.check;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.compile.CorrelatedGroup;
import java.util.List;

/** What a valid scenario assumes, and what it leaves out. */
public record CheckFindings(
    ScenarioFacts scenario,
    RunSettings settings,
    AssumptionRegister register,
    List<Achieved> correlations,
    List<Diagnostic> warnings)
    implements Findings {

  /** A pair's rank correlation in the trials, which ties can weaken. */
  public record Achieved(CorrelatedGroup.Asked asked, double rank) {}
}
