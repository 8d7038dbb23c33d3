package gpurisk.models;

import gpurisk.engine.graph.Expr;
import gpurisk.models.playout.BurstyFaults;
import java.util.Optional;
import java.util.OptionalDouble;

/** A job with a set amount of work, which ends when that is done. */
public interface FiniteRun {
  /** The key of the draw that decides when a run's failures come. Stored results depend on it. */
  String FAILURE_DRAW = "failure luck";

  /** Returns the run's length with no failures or saves. */
  Expr workHours();

  /** Returns the faults' pattern, unless they come evenly. */
  Optional<BurstyFaults> bursts();

  /**
   * Tells whether the scenario asks for the best interval, and only a search can find it. Until it
   * is compiled again with the answer, the best interval for even failures stands in.
   */
  boolean awaitsSearch();

  /** Returns the interval that the search found, if this was compiled with one. */
  OptionalDouble searchedMinutes();
}
