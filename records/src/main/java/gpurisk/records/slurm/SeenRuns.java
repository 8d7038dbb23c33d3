package gpurisk.records.slurm;

import gpurisk.records.slurm.JobLog.Job;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Remembers when jobs ran, since {@code sacct --truncate} gives one run a different start or end in
 * each export that it crosses. Its size is fixed: when full it forgets the shortest runs, which are
 * the least likely to cross and count for least.
 */
final class SeenRuns {
  /** When one listing had a job running, in seconds from 1970, and whether it had finished. */
  record Stretch(double start, double end, boolean finished) {}

  private static final int BUCKET = 16;
  private static final int MOST_BUCKETS = 1 << 15;

  private final long[] keys;
  private final double[] starts;
  private final double[] ends;
  private final BitSet finished = new BitSet();

  /** Makes room for the rows of a file of this size. */
  SeenRuns(long bytes) {
    keys = new long[BUCKET * Math.clamp(bytes / 64, 1, MOST_BUCKETS)];
    starts = new double[keys.length];
    ends = new double[keys.length];
  }

  /** Remembers a run, and returns the earlier listings that overlap it, in order of start. */
  List<Stretch> add(String id, Job job, boolean running) {
    long key = FingerprintSet.of(id + " " + job.nodes(), job.gpus());
    int first = BUCKET * Math.floorMod(key, keys.length / BUCKET);
    int shortest = first;
    List<Stretch> listed = new ArrayList<>();
    for (int i = first; i < first + BUCKET; i++) {
      if (keys[i] == key && starts[i] < job.end() && job.start() < ends[i]) {
        listed.add(new Stretch(starts[i], ends[i], finished.get(i)));
      }
      shortest = ends[i] - starts[i] < ends[shortest] - starts[shortest] ? i : shortest;
    }
    keys[shortest] = key;
    starts[shortest] = job.start();
    ends[shortest] = job.end();
    finished.set(shortest, !running);
    listed.sort(Comparator.comparingDouble(Stretch::start));
    return listed;
  }

  /** Returns the parts of a run that its earlier listings leave out. */
  static List<Job> rest(Job job, List<Stretch> listed) {
    List<Job> parts = new ArrayList<>();
    double from = job.start();
    for (Stretch stretch : listed) {
      if (from < stretch.start()) {
        parts.add(job.part(from, stretch.start()));
      }
      from = Math.max(from, stretch.end());
    }
    // A run that one export shows as still going ends where another shows it finished.
    if (from < job.end()
        && (Double.isFinite(job.end()) || listed.stream().noneMatch(Stretch::finished))) {
      parts.add(job.part(from, job.end()));
    }
    return parts;
  }
}
