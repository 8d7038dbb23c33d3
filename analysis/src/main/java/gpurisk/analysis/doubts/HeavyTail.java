package gpurisk.analysis.doubts;

import gpurisk.engine.tally.Summary;
import java.util.Optional;

/**
 * A tail so heavy that the trials' variance says little of the mean's error.
 *
 * <p>Two things must both hold. One trial has a visible share of the variance, which no light tail
 * allows in a long run. And the farthest trials fit a generalized Pareto distribution with a shape
 * near or above one half, where the variance becomes infinite; that spares a skewed output in a
 * short run.
 *
 * @param largestShare the share of the variance that the farthest trial makes
 */
record HeavyTail(double largestShare) {
  private static final double VISIBLE_SHARE = 0.02;
  private static final double HEAVY_SHAPE = 0.45;

  /** With fewer trials than this, a tail has no shape to measure. */
  private static final long FEWEST_TRIALS = 100;

  private static final long MOST_RANKS = 4096;

  static Optional<HeavyTail> of(Summary summary) {
    long trials = summary.count();
    if (trials < FEWEST_TRIALS
        || !Double.isFinite(summary.sd())
        || summary.sd() <= 1e-12 * Math.abs(summary.mean())) {
      return Optional.empty();
    }
    int ranks =
        (int)
            Math.min(Math.min(trials / 5, MOST_RANKS), Math.round(3 * Math.sqrt((double) trials)));
    // The shape of a short tail is rough, so it must be further above the limit.
    double limit = HEAVY_SHAPE + Math.max(2 / Math.sqrt(ranks) - 0.1, 0);
    for (boolean high : new boolean[] {true, false}) {
      double score = ((high ? summary.max() : summary.min()) - summary.mean()) / summary.sd();
      double share = score * score / (double) (trials - 1);
      if (share >= VISIBLE_SHARE && shape(summary, high, ranks) > limit) {
        return Optional.of(new HeavyTail(share));
      }
    }
    return Optional.empty();
  }

  /**
   * Fits the shape to the farthest ranks by probability-weighted moments (Hosking and Wallis,
   * 1987).
   */
  private static double shape(Summary summary, boolean high, int ranks) {
    double threshold = fromEnd(summary, high, ranks);
    double plain = 0;
    double weighted = 0;
    for (int rank = 0; rank < ranks; rank++) {
      double excess = Math.abs(fromEnd(summary, high, rank) - threshold);
      plain += excess;
      weighted += excess * rank / (ranks - 1);
    }
    return 2 - plain / (plain - 2 * weighted);
  }

  private static double fromEnd(Summary summary, boolean high, int rank) {
    double percent = 100 * (rank + 0.5) / (double) summary.count();
    return summary.percentile(high ? 100 - percent : percent);
  }
}
