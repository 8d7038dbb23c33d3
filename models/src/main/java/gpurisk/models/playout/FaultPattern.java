package gpurisk.models.playout;

/** How a job's faults fall in time, when they don't fall evenly. */
public sealed interface FaultPattern permits FaultTrace, WeibullGaps {
  /** Returns a clock for one thread's use. */
  Clock clock();

  /** Tells the times of one run's faults, whatever the run is doing then. */
  interface Clock {
    /**
     * Starts a run at a random moment of a long history.
     *
     * @param rate faults an hour, above 0
     * @param parameter the Weibull shape, or the job's nodes in a replay
     */
    void start(double seed, double rate, double parameter);

    /** Returns the next fault's hour, counted from the run's start, or infinity. */
    double next();
  }
}
