package gpurisk.analysis.interval;

import gpurisk.analysis.trials.TrialSource;
import gpurisk.models.Equations;
import gpurisk.models.FiniteRun;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.problems.Cancellation;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** The mean over many trials of the useful work for the money, as a function of the interval. */
public sealed interface MeanEfficiency permits EvenEfficiency, PlayedEfficiency {
  int TRIALS = 65_536;

  static MeanEfficiency of(TrialSource source, Equations equations, FailureTerms failures) {
    Optional<FiniteRun> bursty = equations.finiteRun().filter(run -> run.bursts().isPresent());
    return bursty.isPresent()
        ? PlayedEfficiency.of(source, bursty.get(), failures)
        : EvenEfficiency.of(source, failures);
  }

  int trials();

  /** Returns where one trial's money goes, with an interval of so many hours. */
  Waste inTrial(int trial, double hours);

  /** Returns the interval, in hours, at which the mean is greatest. */
  double best();

  /** Returns the shortest interval that any trial allows. */
  double shortest();

  /** Returns the share of an interval within which it can be told from another. */
  double tolerance();

  /** Returns the same over fewer trials, with failures so many times as often. */
  MeanEfficiency rougher(double factor);

  default double at(double hours) {
    return waste(hours).efficiency();
  }

  default Waste waste(double hours) {
    Cancellation.check();
    Waste sum = inTrial(0, hours);
    for (int i = 1; i < trials(); i++) {
      sum = sum.plus(inTrial(i, hours));
    }
    return sum.over(trials());
  }

  /** Returns the best of so many even steps from low to high. */
  static double peak(DoubleUnaryOperator curve, double low, double high, int steps) {
    double best = low;
    double peak = -1;
    for (int i = 0; i <= steps; i++) {
      double x = Math.min(low + (high - low) * i / steps, high);
      double height = curve.applyAsDouble(x);
      if (height > peak) {
        peak = height;
        best = x;
      }
    }
    return best;
  }
}
