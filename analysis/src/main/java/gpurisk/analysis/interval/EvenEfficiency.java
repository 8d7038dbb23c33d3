package gpurisk.analysis.interval;

import gpurisk.analysis.trials.TrialSource;
import gpurisk.engine.formula.ExpRel;
import gpurisk.engine.graph.FastExp;
import gpurisk.models.checkpoint.BestInterval;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.problems.Cancellation;
import java.util.Arrays;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/** Efficiency from the closed form, which holds when failures come evenly. */
final class EvenEfficiency implements MeanEfficiency {
  private static final int SCAN_STEPS = 32;
  private static final int SCAN_TRIALS = 2048;
  private static final int ROUGH_TRIALS = 16_384;

  private final double[] rate;
  private final double[] stall;
  private final double[] persist;
  private final double[] restart;
  private final double[] saveHours;

  /** exp(L (R + P)): how much restarts, and failures before a save is usable, stretch a cycle. */
  private final double[] stretch;

  private final double[] hazards;
  private final double[] scratch;

  /** Takes the values of {@link FailureTerms#all}. There are as many trials as rates. */
  private EvenEfficiency(double[]... terms) {
    rate = terms[0];
    stall = terms[1];
    persist = terms[2];
    restart = terms[3];
    saveHours = terms[4];
    stretch = new double[rate.length];
    hazards = new double[rate.length];
    scratch = new double[rate.length];
    for (int i = 0; i < rate.length; i++) {
      stretch[i] = FastExp.of(rate[i] * (restart[i] + persist[i]));
    }
  }

  static EvenEfficiency of(TrialSource source, FailureTerms failures) {
    return new EvenEfficiency(FirstTrials.of(source, failures.all()));
  }

  @Override
  public int trials() {
    return rate.length;
  }

  @Override
  public double at(double hours) {
    return over(rate.length, hours);
  }

  @Override
  public Waste inTrial(int i, double hours) {
    double t = Math.max(hours, persist[i]);
    double cycles = 1 / cycle(i, t);
    // A moment is part of a restart if a failure came within R before it.
    double restarts = 1 - FastExp.of(-rate[i] * restart[i]);
    return Waste.of(hours, t * cycles, stall[i] * cycles, restarts, saveHours[i] * cycles);
  }

  @Override
  public double shortest() {
    return Math.max(Arrays.stream(persist).min().orElseThrow(), BestInterval.SHORTEST_HOURS);
  }

  @Override
  public double tolerance() {
    return 1e-5;
  }

  @Override
  public MeanEfficiency rougher(double factor) {
    double[] scaled = Arrays.copyOf(rate, Math.min(rate.length, ROUGH_TRIALS));
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] *= factor;
    }
    return new EvenEfficiency(scaled, stall, persist, restart, saveHours);
  }

  /**
   * The best for all lies among the trials' own. It scans them first, because a mixture of failure
   * rates can give the curve more than one peak.
   */
  @Override
  public double best() {
    double least = Double.POSITIVE_INFINITY;
    double most = 0;
    for (int i = 0; i < rate.length; i++) {
      double own = BestInterval.hours(rate[i], stall[i], persist[i], restart[i], saveHours[i]);
      least = Math.min(least, own);
      most = Math.max(most, own);
    }
    double low = Math.log(least);
    double high = Math.log(most);
    if (!(high - low > 1e-9)) {
      return most;
    }
    double start = MeanEfficiency.peak(x -> over(SCAN_TRIALS, Math.exp(x)), low, high, SCAN_STEPS);
    return Math.exp(
        new BrentOptimizer(1e-12, tolerance())
            .optimize(
                new MaxEval(200),
                new UnivariateObjectiveFunction(x -> at(Math.exp(x))),
                GoalType.MAXIMIZE,
                new SearchInterval(low, high, start))
            .getPoint());
  }

  private synchronized double over(int most, double hours) {
    Cancellation.check();
    int count = Math.min(most, rate.length);
    // The steps of cycle(), each in a loop short enough for the JIT to vectorise.
    for (int i = 0; i < count; i++) {
      hazards[i] = rate[i] * (Math.max(hours, persist[i]) + stall[i]);
    }
    ExpRel.exprel(hazards, scratch, count);
    for (int i = 0; i < count; i++) {
      double t = Math.max(hours, persist[i]);
      scratch[i] = t / (stretch[i] * (t + stall[i]) * scratch[i] + saveHours[i]);
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += scratch[i];
    }
    return sum / count;
  }

  private double cycle(int i, double t) {
    double span = t + stall[i];
    return stretch[i] * span * ExpRel.exprel(rate[i] * span);
  }
}
