package gpurisk.analysis.run;

import gpurisk.analysis.Evaluation;
import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import java.util.List;

/** The result of one simulation. */
public record RunSummary(ScenarioFacts scenario, RunSettings settings, Evaluation figures)
    implements Findings {
  @Override
  public List<Diagnostic> warnings() {
    return figures.warnings();
  }
}
