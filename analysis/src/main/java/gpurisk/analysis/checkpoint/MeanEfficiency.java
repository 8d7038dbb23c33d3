package gpurisk.analysis.checkpoint;

import gpurisk.analysis.Study;
import gpurisk.engine.formula.Special;
import gpurisk.engine.graph.Expr;
import gpurisk.models.checkpoint.BestInterval;
import gpurisk.models.checkpoint.Failures;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The mean over many trials of the useful work for the money, as a function of the interval. */
final class MeanEfficiency {
  static final int TRIALS = 65_536;

  private final double[] rate;
  private final double[] stall;
  private final double[] persist;
  private final double[] saveHours;

  /** exp(L (R + P)): how much restarts, and failures before a save is usable, stretch a cycle. */
  private final double[] stretch;

  private final double[] best;

  MeanEfficiency(Study study, Failures failures) {
    Expr stretched = failures.rate().times(failures.restart().plus(failures.persist())).exp();
    List<Expr> terms =
        List.of(
            failures.rate(),
            failures.stall(),
            failures.persist(),
            failures.saveHours(),
            stretched,
            failures.bestInterval());
    double[][] values =
        terms.stream().allMatch(Expr::isConstant)
            ? terms.stream().map(term -> new double[] {term.value()}).toArray(double[][]::new)
            : study.firstTrials(terms, TRIALS);
    rate = values[0];
    stall = values[1];
    persist = values[2];
    saveHours = values[3];
    stretch = values[4];
    best = values[5];
  }

  double at(double hours) {
    return over(rate.length, hours);
  }

  /** Returns the mean over only the first trials, for a quick look. */
  double over(int most, double hours) {
    int count = Math.min(most, rate.length);
    double sum = 0;
    for (int i = 0; i < count; i++) {
      double t = hours > persist[i] ? hours : persist[i];
      double span = t + stall[i];
      sum += t / (stretch[i] * span * Special.exprel(rate[i] * span) + saveHours[i]);
    }
    return sum / count;
  }

  /** Returns the shortest interval that any trial allows. */
  double shortest() {
    return Math.max(Arrays.stream(persist).min().orElseThrow(), BestInterval.SHORTEST_HOURS);
  }

  /** Returns the trials' own best intervals. The best for all lies among them. */
  DoubleSummaryStatistics ownBest() {
    return Arrays.stream(best).summaryStatistics();
  }
}
