package gpurisk.analysis.cases;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A run of the base and of every case, and whether the purchase survives them. */
public record CaseRuns(EachCase<RunSummary> runs) implements Findings {
  /** Where the purchase pays back. */
  public enum Verdict {
    /** In the base and in every case. */
    ROBUST,
    /** In the base, but not in every case. */
    CONDITIONAL,
    /** In some case, but not in the base. */
    BET,
    NONE;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Override
  public ScenarioFacts scenario() {
    return runs.base().scenario();
  }

  @Override
  public RunSettings settings() {
    return runs.base().settings();
  }

  /** Tells whether at least half the trials pay back, if there is a purchase to pay back. */
  public static Optional<Boolean> paysBack(RunSummary run) {
    return run.figures().payback().map(payback -> payback.probability() >= 0.5);
  }

  /** Returns the cases that do, or don't, pay back. One that buys nothing is in neither list. */
  public List<String> casesThatPayBack(boolean wanted) {
    return runs.cases().entrySet().stream()
        .filter(run -> paysBack(run.getValue()).equals(Optional.of(wanted)))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the verdict, unless the base has no payback to judge. */
  public Optional<Verdict> verdict() {
    return paysBack(runs.base())
        .map(
            base ->
                base
                    ? (casesThatPayBack(false).isEmpty() ? Verdict.ROBUST : Verdict.CONDITIONAL)
                    : (casesThatPayBack(true).isEmpty() ? Verdict.NONE : Verdict.BET));
  }

  @Override
  public List<Diagnostic> warnings() {
    return runs.warnings(RunSummary::warnings);
  }
}
