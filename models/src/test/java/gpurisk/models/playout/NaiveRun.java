package gpurisk.models.playout;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.DoubleSupplier;

/** Follows a run one event at a time, with none of the playouts' shortcuts. */
final class NaiveRun {
  private enum Phase {
    WORKING,
    SAVING,
    RESTARTING,
    WAITING
  }

  private record Save(double usableAt, double work) {}

  private NaiveRun() {}

  /** Returns the wall hours, failures and usable saves, given ascending times of failure. */
  static double[] play(TrainingJob job, DoubleSupplier failureTimes) {
    Deque<Save> persisting = new ArrayDeque<>();
    double failure = failureTimes.getAsDouble();
    double safe = 0;
    double done = 0;
    int failures = 0;
    int saves = 0;
    Phase phase = Phase.RESTARTING;
    double phaseEnd = 0;
    while (true) {
      if (!persisting.isEmpty() && persisting.peek().usableAt <= Math.min(phaseEnd, failure)) {
        Save save = persisting.remove();
        safe = save.work;
        saves++;
        if (safe > job.work() - 1e-9) {
          return new double[] {save.usableAt, failures, saves};
        }
      } else if (failure < phaseEnd) {
        failures++;
        persisting.clear();
        done = safe;
        phase = Phase.RESTARTING;
        phaseEnd = failure + job.restart();
        failure = failureTimes.getAsDouble();
      } else if (phase == Phase.WORKING) {
        phase = Phase.SAVING;
        phaseEnd += job.stall();
      } else {
        if (phase == Phase.SAVING) {
          persisting.add(new Save(phaseEnd + job.persist(), done));
        }
        double next = Math.min(job.interval(), job.work() - done);
        done += next;
        phase = next > 1e-9 ? Phase.WORKING : Phase.WAITING;
        phaseEnd += next > 1e-9 ? next : Double.POSITIVE_INFINITY;
      }
    }
  }
}
