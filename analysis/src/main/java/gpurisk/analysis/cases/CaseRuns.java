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
  /** Where the purchase holds. */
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

  /** Tells whether at least half the trials that buy something pay back, if any do. */
  public static Optional<Boolean> paysBack(RunSummary run) {
    return run.figures().paybackOfPurchase().map(chance -> chance >= 0.5);
  }

  /** Tells whether the mean gain is at least 0, if there is an alternative to gain over. */
  public static Optional<Boolean> gains(RunSummary run) {
    return run.figures().gain().map(gain -> gain.summary().mean() >= 0);
  }

  /** Tells whether a run passes both tests. One that buys nothing need only gain. */
  public static Optional<Boolean> holds(RunSummary run) {
    return gains(run).map(gains -> gains && paysBack(run).orElse(true));
  }

  /** Returns the cases that hold, or fail. One with no alternative is in neither list. */
  public List<String> casesThatHold(boolean wanted) {
    return runs.cases().entrySet().stream()
        .filter(run -> holds(run.getValue()).equals(Optional.of(wanted)))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the verdict, unless the base has no payback to judge. */
  public Optional<Verdict> verdict() {
    return paysBack(runs.base())
        .flatMap(_ -> holds(runs.base()))
        .map(
            base ->
                base
                    ? (casesThatHold(false).isEmpty() ? Verdict.ROBUST : Verdict.CONDITIONAL)
                    : (casesThatHold(true).isEmpty() ? Verdict.NONE : Verdict.BET));
  }

  @Override
  public List<Diagnostic> warnings() {
    return runs.warnings(RunSummary::warnings);
  }
}
