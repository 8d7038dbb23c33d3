package gpurisk.models.playout;

import gpurisk.engine.sample.SplitMixStream;
import java.util.Arrays;
import java.util.PriorityQueue;

/**
 * Replays a log on a job's nodes: once for each whole fleet that the job fills, and once on a
 * random set of nodes for the rest, each from its own random moment.
 */
final class Replays implements FaultPattern.Clock {
  private static final long NODES = 1L << 40;

  private final FaultTrace log;
  private final PriorityQueue<Cursor> cursors = new PriorityQueue<>();
  private final SplitMixStream failureSeed = new SplitMixStream();

  // A node is drawn into or out of the job when its first fault comes up, so a short run draws few.
  private final long[] drawnInRun;
  private final boolean[] inJob;
  private long run;
  private double undrawn;
  private double wanted;

  Replays(FaultTrace log) {
    this.log = log;
    drawnInRun = new long[log.faultyNodes];
    inJob = new boolean[log.faultyNodes];
  }

  @Override
  public void start(double seed, double rate, double jobNodes) {
    run++;
    undrawn = log.fleet;
    wanted = jobNodes % log.fleet;
    failureSeed.seek(seed, NODES);
    cursors.clear();
    int wholeFleets = (int) (jobNodes / log.fleet);
    for (int i = 0; i < wholeFleets; i++) {
      cursors.add(new Cursor(SplitMixStream.uniform(seed, i), true));
    }
    if (wanted > 0) {
      cursors.add(new Cursor(SplitMixStream.uniform(seed, wholeFleets), false));
    }
  }

  @Override
  public double next() {
    Cursor first = cursors.remove();
    double now = first.due;
    first.advance();
    cursors.add(first);
    return now;
  }

  private boolean isInJob(int node) {
    if (drawnInRun[node] != run) {
      drawnInRun[node] = run;
      inJob[node] = SplitMixStream.unit(failureSeed.nextLong()) * undrawn-- < wanted;
      wanted -= inJob[node] ? 1 : 0;
    }
    return inJob[node];
  }

  private final class Cursor implements Comparable<Cursor> {
    private final double offset;
    private final boolean everyNode;
    private double lapStart;
    private int index;
    private double due = -1;

    Cursor(double moment, boolean everyNode) {
      this.everyNode = everyNode;
      offset = moment * log.lapHours;
      int found = Arrays.binarySearch(log.hours, offset);
      index = found < 0 ? -found - 1 : found;
      advance();
    }

    /** Moves to the job's next fault at a later instant. Two laps without one mean never. */
    void advance() {
      for (long left = 2L * log.hours.length; left > 0; left--) {
        if (index == log.hours.length) {
          index = 0;
          lapStart += log.lapHours;
        }
        int fault = index++;
        double hour = lapStart + log.hours[fault] - offset;
        if (hour > due && (everyNode || isInJob(log.nodes[fault]))) {
          due = hour;
          return;
        }
      }
      due = Double.POSITIVE_INFINITY;
    }

    @Override
    public int compareTo(Cursor other) {
      return Double.compare(due, other.due);
    }
  }
}
