package gpurisk.records.slurm;

import gpurisk.records.slurm.JobLog.Job;
import gpurisk.records.table.Timestamp;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices a job whose end Slurm's database missed, and which so holds its GPUs for ever. */
final class RunawayJobCheck {
  private static final double LEAST_SECONDS = 30 * Timestamp.DAY;

  private @Nullable Job oldest;
  private double longestFinished;
  private double latest;

  void add(Job job, boolean running) {
    latest = Math.max(latest, Double.isFinite(job.end()) ? job.end() : job.start());
    if (job.gpus() > 0 && !running) {
      longestFinished = Math.max(longestFinished, job.end() - job.start());
    } else if (job.gpus() > 0 && (oldest == null || job.start() < oldest.start())) {
      oldest = job;
    }
  }

  Optional<String> warning() {
    Job job = oldest;
    double seconds = job == null ? 0 : Math.min(job.end(), latest) - job.start();
    return job == null || seconds < Math.max(LEAST_SECONDS, 2 * longestFinished)
        ? Optional.empty()
        : Optional.of(
            "The job at line %s is still running after %s days, twice as long as any that finished. If Slurm missed its end, utilization is too high: sacctmgr show runawayjobs lists such jobs."
                .formatted(job.line(), (long) (seconds / Timestamp.DAY)));
  }
}
