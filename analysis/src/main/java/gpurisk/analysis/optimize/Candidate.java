package gpurisk.analysis.optimize;

import gpurisk.analysis.trials.Estimate;
import gpurisk.problems.Diagnostic;
import java.util.List;

/**
 * One choice of values, and what it gave.
 *
 * @param point an index into each axis
 * @param figures as {@link Goal#figures} lists them; none if it was refused
 * @param refusal why the scenario can't take it, or nothing
 */
public record Candidate(List<Integer> point, List<Estimate> figures, List<Diagnostic> refusal) {
  public boolean isRefused() {
    return !refusal.isEmpty();
  }

  public Estimate objective() {
    return isRefused() ? Estimate.UNKNOWN : figures.getFirst();
  }

  /** Returns the figure that a condition tests. */
  public Estimate tested(int condition) {
    return figures.get(1 + condition);
  }

  /** Returns the mean of the trade-off's output. */
  public Estimate mean() {
    return figures.get(figures.size() - 3);
  }

  public Estimate p10() {
    return figures.get(figures.size() - 2);
  }

  public Estimate p90() {
    return figures.getLast();
  }

  public Estimate badTail(Goal.Tradeoff tradeoff) {
    return tradeoff.isGain() ? p10() : p90();
  }
}
