package gpurisk.engine.sample;

import gpurisk.distributions.StandardNormal;
import java.util.Arrays;
import java.util.function.Consumer;
import org.apache.commons.math3.stat.ranking.NaNStrategy;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.math3.stat.ranking.TiesStrategy;

/**
 * Regresses outputs' normal scores on the draws' over the pilot. The draws are all but orthogonal,
 * so a few passes that fit one at a time settle it, and no matrix is kept. A slope that chance
 * explains counts as 0.
 */
final class ScoreRegression {
  private static final int PASSES = 3;

  /** For each output and column, the slope, whether or not it stands out from the noise. */
  final double[][] slopes;

  /** The same, or 0 where it doesn't. */
  final double[][] sure;

  private final double[][] residuals;
  private final double[] thresholds;
  private int column;

  /**
   * Fits the outputs.
   *
   * @param each hands over every column of scores in turn
   */
  ScoreRegression(double[][] outputs, int columns, Consumer<Consumer<double[]>> each) {
    residuals = Arrays.stream(outputs).map(ScoreRegression::scores).toArray(double[][]::new);
    slopes = new double[outputs.length][columns];
    sure = new double[outputs.length][columns];
    thresholds = new double[outputs.length];
    // About the largest of so many slopes that are all noise, in standard errors.
    double deviations = Math.sqrt(2 * Math.log(columns + 20.0));
    for (int pass = 0; pass < PASSES; pass++) {
      Arrays.setAll(
          thresholds, i -> deviations * Vectors.length(residuals[i]) / residuals[i].length);
      column = 0;
      each.accept(this::fit);
    }
  }

  private void fit(double[] scores) {
    double squares = Vectors.dot(scores, scores);
    for (int i = 0; i < residuals.length; i++) {
      double before = sure[i][column];
      double slope = before + Vectors.dot(scores, residuals[i]) / squares;
      slopes[i][column] = slope;
      sure[i][column] = Math.abs(slope) > thresholds[i] ? slope : 0;
      Vectors.addMultiple(residuals[i], before - sure[i][column], scores, scores.length);
    }
    column++;
  }

  /** Returns the normal scores of the values' ranks, with a mean of 0 and any variance made 1. */
  private static double[] scores(double[] values) {
    double[] scores = new NaturalRanking(NaNStrategy.MAXIMAL, TiesStrategy.AVERAGE).rank(values);
    Arrays.setAll(scores, i -> (scores[i] - 0.5) / scores.length);
    StandardNormal.quantiles(scores, scores, scores.length);
    double mean = Arrays.stream(scores).sum() / scores.length;
    Arrays.setAll(scores, i -> scores[i] - mean);
    return Vectors.scaled(scores, Math.sqrt(scores.length));
  }
}
