package gpurisk.engine.tally;

import gpurisk.distributions.StandardNormal;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How many independent trials would give a figure the error that the scrambles' spread shows. The
 * count is cut so that a normal interval on it is Student's on the scrambles. Where they show too
 * little, it is the number that were run.
 */
final class EffectiveTrials {
  /** Student's 97.5% point at 7 degrees of freedom, over the normal's, squared. */
  private static final double WIDENING = Math.pow(2.364624251592785 / Summary.Z95, 2);

  private static final int FEWEST_TRIALS = 512;

  /** The histogram's edges within so many normal scores of a percentile stand for it. */
  private static final double NEAR = 0.1;

  private final long trials;

  /** The variance of the scrambles' means, in the grid's unit. */
  private final double varianceOfMeans;

  /** The shares of trials below the histogram's edges, ascending, without 0 and 1. */
  private final double[] shares;

  /** The variance of each of those shares, over that of as many independent trials. */
  private final double[] ratios;

  EffectiveTrials(long trials, Optional<Scrambles> scrambles) {
    this.trials = trials;
    long[] counts =
        scrambles.filter(_ -> trials >= FEWEST_TRIALS).map(Scrambles::counts).orElse(new long[0]);
    double[] sizes = new double[Scrambles.COUNT];
    for (int i = 0; i < counts.length; i++) {
      sizes[i % sizes.length] += (double) counts[i];
    }
    varianceOfMeans =
        counts.length == 0
            ? Double.NaN
            : variance(
                scrambles.orElseThrow().sums().stream().mapToDouble(ExactSum::value).toArray(),
                sizes);
    double[] edges = new double[Scrambles.BINS];
    ratios = new double[Scrambles.BINS];
    double[] below = new double[Scrambles.COUNT];
    double size = (double) trials / Scrambles.COUNT;
    int found = 0;
    for (long bin = 0, total = 0; bin * below.length < counts.length; bin++) {
      long before = total;
      for (int i = 0; i < below.length; i++) {
        long count = counts[(int) bin * below.length + i];
        below[i] += (double) count;
        total += count;
      }
      if (total > before && total < trials) {
        double share = (double) total / (double) trials;
        // Scrambles may agree by luck, but one trial of each can always fall either way.
        edges[found] = share;
        ratios[found++] =
            Math.max(variance(below, sizes), 0.25 / (size * size)) * size / (share * (1 - share));
      }
    }
    shares = Arrays.copyOf(edges, found);
  }

  /** Returns it for the mean, from the trials' standard deviation in the grid's unit. */
  double ofMean(double sd) {
    double size = (double) trials / Scrambles.COUNT;
    double ratio = varianceOfMeans * size / (sd * sd);
    return Double.isFinite(ratio) && Double.isFinite(sd)
        ? from(Math.max(ratio, 1 / size))
        : (double) trials;
  }

  /** Returns it for the share of trials below some value. */
  double ofShare(double share) {
    for (int i = 0; i < shares.length; i++) {
      if (Math.abs(shares[i] - share) * (double) trials < 0.5) {
        return from(ratios[i]);
      }
    }
    return near(share);
  }

  /** Returns it for the shares around this one, on which a percentile's error depends. */
  double near(double share) {
    double score = StandardNormal.quantile(share);
    double low = StandardNormal.cdf(score - NEAR);
    double high = StandardNormal.cdf(score + NEAR);
    double sum = 0;
    int edges = 0;
    for (int i = 0; i < shares.length && shares[i] <= high; i++) {
      if (shares[i] >= low) {
        sum += ratios[i];
        edges++;
      }
    }
    return edges == 0 ? (double) trials : from(sum / edges);
  }

  private double from(double ratio) {
    return (double) trials / (WIDENING * ratio);
  }

  private static double variance(double[] totals, double[] sizes) {
    double[] means = new double[totals.length];
    Arrays.setAll(means, i -> totals[i] / sizes[i]);
    return StatUtils.variance(means);
  }
}
