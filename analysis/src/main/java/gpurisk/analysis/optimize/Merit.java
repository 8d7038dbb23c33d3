package gpurisk.analysis.optimize;

import gpurisk.analysis.Condition;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Orders candidates, the best first, by Deb's rules (2000): any that is feasible beats any that is
 * not, feasible ones go by their loss, and the others by how far they miss.
 */
final class Merit implements Comparator<Candidate> {
  /** An infinite miss counts as this many spreads, so that the other conditions still tell. */
  private static final double FARTHEST = 1e6;

  private final Goal goal;
  private final ToDoubleFunction<Candidate> loss;
  private final double lossSpread;
  private final double typicalLoss;

  /** The unit in which each condition is missed. */
  private final double[] spreads;

  /** Takes its scales from some candidates all over the space. */
  Merit(Goal goal, ToDoubleFunction<Candidate> loss, List<Candidate> sample) {
    this.goal = goal;
    this.loss = loss;
    DoubleSummaryStatistics losses = finite(sample, loss);
    typicalLoss = losses.getAverage();
    lossSpread = spread(losses);
    spreads =
        IntStream.range(0, goal.conditions().size())
            .mapToDouble(i -> spread(finite(sample, candidate -> candidate.tested(i).value())))
            .toArray();
  }

  @Override
  public int compare(Candidate a, Candidate b) {
    if (a.isRefused() || b.isRefused()) {
      return Boolean.compare(a.isRefused(), b.isRefused());
    }
    int byMiss = Double.compare(miss(a), miss(b));
    return byMiss != 0
        ? byMiss
        : Double.compare(loss.applyAsDouble(a) + 0.0, loss.applyAsDouble(b) + 0.0);
  }

  /** Returns the best of some candidates, and of equals the first. */
  Candidate best(List<Candidate> candidates) {
    return Collections.min(candidates, this);
  }

  /** Returns a number in the same order, for an optimiser that wants one. */
  double score(Candidate candidate) {
    if (candidate.isRefused()) {
      return 4;
    }
    return goal.isFeasible(candidate)
        ? StrictMath.atan((loss.applyAsDouble(candidate) - typicalLoss) / lossSpread)
        : 2 + StrictMath.atan(miss(candidate));
  }

  /**
   * Tells whether another candidate's loss is so near a feasible one's that the difference is lost
   * in its error.
   */
  boolean isLevel(Candidate feasible, Candidate other) {
    return goal.isFeasible(feasible)
        && !other.isRefused()
        && Math.abs(loss.applyAsDouble(other) - loss.applyAsDouble(feasible))
            <= feasible.objective().error() / 20;
  }

  private double miss(Candidate candidate) {
    double sum = 0;
    for (int i = 0; i < spreads.length; i++) {
      Condition condition = goal.conditions().get(i);
      double value = candidate.tested(i).value();
      sum +=
          condition.holds(value)
              ? 0
              : Math.clamp(
                  Math.abs(value - condition.limit()) / spreads[i], Double.MIN_NORMAL, FARTHEST);
    }
    return sum;
  }

  private static DoubleSummaryStatistics finite(
      List<Candidate> sample, ToDoubleFunction<Candidate> figure) {
    return sample.stream()
        .filter(candidate -> !candidate.isRefused())
        .mapToDouble(figure)
        .filter(Double::isFinite)
        .summaryStatistics();
  }

  private static double spread(DoubleSummaryStatistics values) {
    return values.getMax() > values.getMin() ? values.getMax() - values.getMin() : 1;
  }
}
