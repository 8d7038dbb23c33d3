package gpurisk.analysis.sensitivity;

/**
 * How many trials each estimator gets. All grow with the trials asked for, and shrink as the inputs
 * multiply, so that the whole computes the output only a few times as often as a plain run.
 *
 * @param trials those asked for
 * @param groups the independent sets of inputs that the output depends on
 * @param scalars the inputs to bin, for the value of information
 * @param paths the inputs to cross for it
 */
record TrialBudget(long trials, int inputs, int groups, int scalars, int paths) {
  /**
   * Only this many inputs that can't be binned get a value of information: those that weigh most.
   */
  static final int MOST_CROSSED = 16;

  private static final int FEWEST = 256;

  TrialBudget(long trials, ResponseFunction response, boolean gain) {
    this(
        trials,
        (int) response.inputs().stream().filter(response::dependsOn).count(),
        (int) response.groups().stream().filter(g -> response.dependsOn(g.getFirst())).count(),
        gain ? count(response, true) : 0,
        gain ? Math.min(count(response, false), MOST_CROSSED) : 0);
  }

  private static int count(ResponseFunction response, boolean scalar) {
    return (int)
        response.inputs().stream()
            .filter(i -> response.dependsOn(i) && i.scalar() == scalar)
            .count();
  }

  long swingTrials() {
    return share(1.0 / 32, 2 * inputs + 2);
  }

  long firstIndexTrials() {
    return share(1.0 / 32, 2 * groups + 4);
  }

  long mostIndexTrials() {
    return SamplingDesign.columns(
        (double) trials * Math.min(1, (groups > 100 ? 2.0 : 6.0) / (groups + 2)));
  }

  /** Returns the samples from which to find the ends of an input that has no exact ones. */
  int endSamples() {
    return inputs > 100 ? 4096 : 32768;
  }

  long binnedTrials() {
    return SamplingDesign.columns((double) trials * Math.min(1, 100.0 / Math.max(scalars, 1)));
  }

  long crossedBatches() {
    return Math.max(trials / Math.max(paths, 4) / NestedValueOfInformation.BATCH, 8);
  }

  /** Returns how many times the output is computed, unless the indices need more. */
  long total() {
    return trials
        + swingTrials() * (2 * inputs + 2)
        + firstIndexTrials() * (groups + 2)
        + worthTrials();
  }

  /** Returns how many of those are for the value of information. */
  long worthTrials() {
    return (scalars > 0 ? binnedTrials() : 0)
        + paths * crossedBatches() * NestedValueOfInformation.BATCH;
  }

  /** Returns a share of the trials, or fewer if at this cost each they would outweigh the run. */
  private long share(double most, int cost) {
    double wanted = Math.max((double) trials * most, (double) Math.min(trials, 4096));
    return SamplingDesign.columns(Math.max(Math.min(wanted, (double) trials / cost), FEWEST));
  }
}
