package gpurisk.distributions;

import java.util.Arrays;

/** One of a list of values, each as likely as its weight. The list may run to millions. */
public final class Choice implements Distribution {
  /** Distinct and ascending. */
  private final double[] values;

  private final double[] weights;

  /** P(X &le; value). */
  private final double[] below;

  /** Minus P(X &gt; value): summed from the top to keep its digits, and negated to ascend. */
  private final double[] minusAbove;

  private Choice(double[] values, double[] weights) {
    this.values = values;
    this.weights = weights;
    this.below = new double[values.length];
    this.minusAbove = new double[values.length];
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    double fromBottom = 0;
    double fromTop = 0;
    for (int i = 0, j = values.length - 1; j >= 0; i++, j--) {
      fromBottom += weights[i];
      below[i] = fromBottom / total;
      minusAbove[j] = -fromTop / total;
      fromTop += weights[j];
    }
  }

  /** Takes values in any order, with repeats, and weights that need not sum to 1. */
  public static Distribution of(double[] values, double[] weights) {
    // Scaling by a power of two keeps the sum finite, and rounds nothing.
    double unit = Math.scalb(1.0, -Math.getExponent(Require.weights(weights, values.length)));
    double[] distinct = distinctPossible(values, weights);
    double[] merged = new double[distinct.length];
    for (int i = 0; i < values.length; i++) {
      if (weights[i] > 0) {
        merged[StepTable.search(distinct, values[i], 0, distinct.length - 1)] += unit * weights[i];
      }
    }
    return distinct.length == 1 ? new Constant(distinct[0]) : new Choice(distinct, merged);
  }

  private static double[] distinctPossible(double[] values, double[] weights) {
    double[] sorted = new double[values.length];
    int possible = 0;
    for (int i = 0; i < values.length; i++) {
      if (!Double.isFinite(values[i])) {
        Require.finite("entry " + (i + 1) + " of the list", values[i]);
      }
      if (weights[i] > 0) {
        sorted[possible++] = values[i];
      }
    }
    Arrays.sort(sorted, 0, possible);
    int distinct = 1;
    for (int i = 1; i < possible; i++) {
      if (sorted[i] != sorted[distinct - 1]) {
        sorted[distinct++] = sorted[i];
      }
    }
    return distinct == sorted.length ? sorted : Arrays.copyOf(sorted, distinct);
  }

  /** Returns the values from {@code min} to {@code max}, with their share of the probability. */
  Truncated.Part between(double min, double max) {
    int from = countAtMost(Math.nextDown(min));
    int to = countAtMost(max);
    double[] kept = Arrays.copyOfRange(weights, from, to);
    double inside = 0;
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      total += weights[i];
      inside += i >= from && i < to ? weights[i] : 0;
    }
    if (inside == 0) {
      return Truncated.Part.NONE;
    }
    return new Truncated.Part(
        kept.length == 1
            ? new Constant(values[from])
            : new Choice(Arrays.copyOfRange(values, from, to), kept),
        Logs.ratio(inside, total));
  }

  private int countAtMost(double x) {
    int index = first(values, x);
    return values[index] <= x ? index + 1 : index;
  }

  private static int first(double[] ascending, double atLeast) {
    return StepTable.search(ascending, atLeast, 0, ascending.length - 1);
  }

  @Override
  public double quantile(double p) {
    return values[first(below, p)];
  }

  @Override
  public double atScore(double z) {
    double tail = StandardNormal.cdf(-Math.abs(z));
    return values[z <= 0 ? first(below, tail) : first(minusAbove, -tail)];
  }

  @Override
  public double score(double x) {
    int count = countAtMost(x);
    return count == 0 ? Double.NEGATIVE_INFINITY : scoreAt(count - 1);
  }

  private double scoreAt(int index) {
    return StandardNormal.scoreOfTails(below[index], -minusAbove[index]);
  }

  @Override
  public Quantiles tabulate() {
    double[] scores = new double[values.length];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = scoreAt(i);
    }
    return new StepTable(this, values, below, scores);
  }
}
