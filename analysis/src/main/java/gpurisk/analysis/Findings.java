package gpurisk.analysis;

import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.read.Overrides;
import java.util.List;

/** The answer to one question about a scenario. It holds figures only. */
public interface Findings {
  /** The version of the layout of results. */
  int FORMAT = 1;

  ScenarioFacts scenario();

  /** Returns the option, case and single changes that hold for the whole answer. */
  default Overrides overrides() {
    return scenario().overrides();
  }

  RunSettings settings();

  List<Diagnostic> warnings();
}
