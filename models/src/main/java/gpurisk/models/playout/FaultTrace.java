package gpurisk.models.playout;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A fleet's fault log, as a loop to replay. As a routine it gives the mean interruptions an hour of
 * a job with so many nodes.
 */
public final class FaultTrace implements FaultPattern, Routine {
  /** When each fault began, ascending within one lap. */
  final double[] hours;

  /** Each fault's node, numbered from 0 among those that have faults. */
  final int[] nodes;

  final int faultyNodes;
  final int fleet;
  final double lapHours;

  /** How many instants have faults on so many nodes at once. */
  private final Map<Integer, Integer> instants = new TreeMap<>();

  /**
   * Takes a log of a fleet with so many nodes.
   *
   * @param hours when each fault began, ascending, over at most {@code days}
   * @param nodes each fault's node, from 0; one past the fleet wraps round
   */
  public FaultTrace(double[] hours, int[] nodes, int fleet, double days) {
    this.fleet = fleet;
    lapHours = 24 * days;
    this.hours = Arrays.stream(hours).map(hour -> Math.min(hour - hours[0], 24 * days)).toArray();
    this.nodes = Arrays.stream(nodes).map(node -> node % fleet).toArray();
    faultyNodes = Arrays.stream(this.nodes).max().orElse(-1) + 1;
    Set<Integer> together = new HashSet<>();
    for (int i = 0; i < hours.length; i++) {
      together.add(this.nodes[i]);
      if (i + 1 == hours.length || hours[i + 1] != hours[i]) {
        instants.merge(together.size(), 1, Integer::sum);
        together.clear();
      }
    }
  }

  @Override
  public Clock clock() {
    return new Replays(this);
  }

  /**
   * Returns the interruptions an hour. Faults at one instant are one, if any is on a job's node.
   */
  double rate(double jobNodes) {
    double wholeFleets = Math.floor(jobNodes / fleet);
    double rest = jobNodes - wholeFleets * fleet;
    double perLap = 0;
    for (Map.Entry<Integer, Integer> instant : instants.entrySet()) {
      double missed = 1;
      for (int i = 0; i < instant.getKey(); i++) {
        missed *= Math.max(fleet - rest - i, 0) / (fleet - i);
      }
      perLap += instant.getValue() * (wholeFleets + 1 - missed);
    }
    return perLap / lapHours;
  }

  @Override
  public void apply(double[][] arguments, double[][] results, int count, int month) {
    for (int i = 0; i < count; i++) {
      results[0][i] = rate(arguments[0][i]);
    }
  }

  @Override
  public Bounds bounds(List<Expr> arguments) {
    Bounds jobNodes = arguments.getFirst().bounds();
    return jobNodes.within(0, 1e15) ? Bounds.around(0, rate(jobNodes.high())) : Bounds.UNKNOWN;
  }
}
