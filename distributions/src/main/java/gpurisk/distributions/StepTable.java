package gpurisk.distributions;

/** A discrete quantile function: cumulative thresholds, with a guide to where each draw lies. */
final class StepTable implements Quantiles {
  /** Counts are tabulated this many scores each way, which misses 6 draws in ten million. */
  private static final double REACH = 5;

  private static final int MOST_COUNTS = 1 << 14;

  private final Distribution exact;

  /** The values in ascending order. NaN stands for a tail that is left to the exact function. */
  private final double[] steps;

  private final Thresholds byProbability;
  private final Thresholds byScore;

  /** Takes each step's cumulative probability and score. The last step takes all that is left. */
  StepTable(Distribution exact, double[] steps, double[] probabilities, double[] scores) {
    this.exact = exact;
    this.steps = steps;
    this.byProbability = new Thresholds(probabilities, 0, 1);
    this.byScore = new Thresholds(scores, -REACH, REACH);
  }

  /** Tabulates a distribution of whole numbers, unless too many of them are likely. */
  static Quantiles ofCounts(Distribution counts) {
    double first = counts.atScore(-REACH);
    double last = counts.atScore(REACH);
    int likely = last - first < MOST_COUNTS && last < 0x1p53 ? (int) (last - first) + 1 : 0;
    if (likely == 0) {
      double[] all = {Double.POSITIVE_INFINITY};
      return new StepTable(counts, new double[] {Double.NaN}, all, all);
    }
    double[] steps = new double[likely + 2];
    double[] probabilities = new double[steps.length];
    double[] scores = new double[steps.length];
    for (int i = 0; i <= likely; i++) {
      steps[i] = first - 1 + i;
      scores[i] = counts.score(steps[i]);
      probabilities[i] = StandardNormal.cdf(scores[i]);
    }
    steps[0] = Double.NaN;
    steps[likely + 1] = Double.NaN;
    return new StepTable(counts, steps, probabilities, scores);
  }

  @Override
  public void fromProbabilities(double[] probabilities, double[] values, int count) {
    for (int i = 0; i < count; i++) {
      double step = steps[byProbability.firstReaching(probabilities[i])];
      values[i] = Double.isNaN(step) ? exact.quantile(probabilities[i]) : step;
    }
  }

  @Override
  public void fromScores(double[] scores, double[] values, int count) {
    for (int i = 0; i < count; i++) {
      double step = steps[byScore.firstReaching(scores[i])];
      values[i] = Double.isNaN(step) ? exact.atScore(scores[i]) : step;
    }
  }

  /** Returns the first index in a range whose threshold is at least {@code key}, or its last. */
  static int search(double[] thresholds, double key, int first, int last) {
    int from = first;
    int to = last;
    while (from < to) {
      int middle = (from + to) >>> 1;
      if (thresholds[middle] >= key) {
        to = middle;
      } else {
        from = middle + 1;
      }
    }
    return from;
  }

  /** Buckets far outnumber thresholds, so most draws need no comparison at all. */
  private static final class Thresholds {
    private final double[] thresholds;
    private final double start;
    private final double bucketsPerUnit;
    private final int[] guide;

    Thresholds(double[] thresholds, double start, double end) {
      int buckets = Math.clamp(32L * thresholds.length, 512, 1 << 18);
      this.thresholds = thresholds;
      this.start = start;
      this.bucketsPerUnit = buckets / (end - start);
      this.guide = new int[buckets + 1];
      int index = 0;
      for (int bucket = 0; bucket <= buckets; bucket++) {
        while (index < thresholds.length - 1 && bucket(thresholds[index]) < bucket) {
          index++;
        }
        guide[bucket] = index;
      }
    }

    private int bucket(double key) {
      return Math.max(0, Math.min((int) ((key - start) * bucketsPerUnit), guide.length - 2));
    }

    int firstReaching(double key) {
      int bucket = bucket(key);
      return search(thresholds, key, guide[bucket], guide[bucket + 1]);
    }
  }
}
