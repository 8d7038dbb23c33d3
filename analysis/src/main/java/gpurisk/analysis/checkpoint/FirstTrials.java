package gpurisk.analysis.checkpoint;

import gpurisk.analysis.Study;
import gpurisk.engine.graph.Expr;
import java.util.List;

/** The values that advice is based on. */
final class FirstTrials {
  private FirstTrials() {}

  /** Returns each term's values in the first trials, or in one if all are constant. */
  static double[][] of(Study study, List<Expr> terms) {
    if (!terms.stream().allMatch(Expr::isConstant)) {
      return study.firstTrials(terms, MeanEfficiency.TRIALS);
    }
    double[][] values = new double[terms.size()][];
    for (int i = 0; i < values.length; i++) {
      values[i] = new double[] {terms.get(i).value()};
    }
    return values;
  }

  static double mean(Study study, Expr term) {
    double[] values = of(study, List.of(term))[0];
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum / values.length;
  }
}
