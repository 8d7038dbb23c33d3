package gpurisk.engine.run;

/** The first trial in which a fault was raised or an output was not a number. */
public final class TrialFault extends RuntimeException {
  private final int index;
  private final long trial;

  TrialFault(int index, long trial) {
    super("check " + index + " failed in the trial with index " + trial, null, false, false);
    this.index = index;
    this.trial = trial;
  }

  /** Returns the place of what failed, counting through the faults and then the outputs. */
  public int index() {
    return index;
  }

  /** Returns the trial's index, from 0. */
  public long trial() {
    return trial;
  }
}
