package gpurisk.distributions;

/** Quantiles that are plain arithmetic on the probability, so that a score is converted to one. */
abstract class DirectQuantiles implements Quantiles {
  @Override
  public final void fromScores(double[] scores, double[] values, int count) {
    NormalCdf.TABLE.fromScores(scores, values, count);
    fromProbabilities(values, values, count);
  }

  /** Built on first use, because only correlated or rotated draws need it. */
  static final class NormalCdf {
    static final Quantiles TABLE = ScoreTable.of(Uniform.of(0, 1));
  }
}
