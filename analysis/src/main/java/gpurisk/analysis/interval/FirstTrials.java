package gpurisk.analysis.interval;

import gpurisk.analysis.trials.TrialSource;
import gpurisk.engine.graph.Expr;
import java.util.List;

/** The values that advice is based on. */
public final class FirstTrials {
  private FirstTrials() {}

  /** Returns each term's values in the first trials, or in one if all are constant. */
  public static double[][] of(TrialSource source, List<Expr> terms) {
    if (!terms.stream().allMatch(Expr::isConstant)) {
      return source.first(terms, MeanEfficiency.TRIALS);
    }
    double[][] values = new double[terms.size()][];
    for (int i = 0; i < values.length; i++) {
      values[i] = new double[] {terms.get(i).value()};
    }
    return values;
  }

  public static double mean(TrialSource source, Expr term) {
    double[] values = of(source, List.of(term))[0];
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum / values.length;
  }
}
