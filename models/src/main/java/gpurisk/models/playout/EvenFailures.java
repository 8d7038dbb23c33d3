package gpurisk.models.playout;

import gpurisk.engine.sample.SplitMixStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Puts the failures that {@link EvenPlayout} drew on the clock. It drew how far into its window
 * each one came, but not which middle intervals were hit or which of them met the repeats, since a
 * run's length doesn't depend on that. Given the counts, every choice is equally likely, so one is
 * drawn here from a further stretch of the trial's stream.
 */
final class EvenFailures {
  private static final long PLACES = 4L << 40;
  private static final long SHARES = 5L << 40;

  private final TrainingJob job;
  private final double seed;
  private final FailureLog log;

  /** The hours that failures have added so far. */
  private double delay;

  EvenFailures(TrainingJob job, double seed) {
    this.job = job;
    this.seed = seed;
    log = new FailureLog(job.restart());
  }

  /**
   * Adds the failures of one interval, counted from 0.
   *
   * @param first the hours into its window at which it first failed
   * @param repeats the hours from each failure to the next
   */
  void hit(double interval, double first, double[] repeats) {
    // A window opens when the save before it is usable.
    double lost = first + (interval > 0 ? job.persist() : 0);
    double hour = interval * (job.interval() + job.stall()) + delay + lost;
    log.add(hour, lost);
    delay += lost + job.restart();
    for (double gap : repeats) {
      hour += gap;
      delay += gap;
      log.add(hour, Math.max(gap - job.restart(), 0));
    }
  }

  /** As {@link #hit}, for all the middle intervals that were hit. */
  void middles(double[] firsts, double[] repeats) {
    if (firsts.length == 0) {
      return;
    }
    // The repeats are shared out by putting a divider between each interval's and the next's.
    long places = repeats.length + firsts.length - 1L;
    Iterator<Long> dividers = choose(firsts.length - 1, places, SHARES).iterator();
    int hit = 0;
    int from = 0;
    for (long interval : choose(firsts.length, (long) job.saves() - 2, PLACES)) {
      int to = (int) (dividers.hasNext() ? dividers.next() : places) - hit;
      hit(interval + 1.0, firsts[hit++], Arrays.copyOfRange(repeats, from, to));
      from = to;
    }
  }

  List<FailureLog.Failure> entries() {
    return log.entries();
  }

  /** Floyd's method, which needs no table of all that it chooses among. */
  private SortedSet<Long> choose(int count, long among, long stretch) {
    SortedSet<Long> chosen = new TreeSet<>();
    for (int i = 0; i < count; i++) {
      long top = among - count + i;
      long pick = (long) (SplitMixStream.uniform(seed, stretch + i) * (top + 1.0));
      if (!chosen.add(Math.min(pick, top))) {
        chosen.add(top);
      }
    }
    return chosen;
  }
}
