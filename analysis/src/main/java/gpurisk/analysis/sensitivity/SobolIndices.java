package gpurisk.analysis.sensitivity;

import static gpurisk.analysis.sensitivity.ResponseFunction.ROWS;

import gpurisk.analysis.trials.Estimate;
import java.util.List;

/**
 * Sobol indices by Jansen's estimators (1999). Each trial is run under two independent sets of
 * draws, and once more for each group with only that group's draws swapped. Only differences
 * between those runs are used, so a large mean costs no precision.
 */
final class SobolIndices {
  /** The error to reach with a million trials. It falls as the root of their number. */
  private static final double AIM = 0.01;

  /** Indices that rest on the equal of fewer trials than this have no sound error. */
  private static final double FEW = 30;

  private final SamplingDesign design;
  private final List<List<UncertainInput>> groups;
  private final List<PairedMoments> tallies;
  private long trials;

  SobolIndices(SamplingDesign design, List<List<UncertainInput>> groups) {
    this.design = design;
    this.groups = groups;
    tallies = SamplingDesign.tallies(groups.size());
  }

  /** Runs the first trials, and then as many more as their errors call for, up to a limit. */
  void run(long first, long most) {
    long next = first;
    while (next > trials) {
      design.run(groups, 1, trials, next, this::tally, tallies);
      trials = next;
      double excess = worstError() / aim();
      if (excess > 1) {
        next = Math.min(SamplingDesign.columns(1.15 * excess * excess * (double) trials), most);
        design.evaluator().workers().expect(Math.max(next - trials, 0) * (groups.size() + 2));
      }
    }
  }

  long trials() {
    return trials;
  }

  double aim() {
    return AIM * Math.sqrt(1e6 / (double) design.evaluator().settings().trials());
  }

  double worstError() {
    return tallies.stream().mapToDouble(pairs -> share(pairs).error()).max().orElse(0);
  }

  /** Tells whether a few trials carry the variance, either among these or among the run's alone. */
  boolean restsOnFewTrials() {
    return trials > 0
        && (missedShare() > 0
            || tallies.getFirst().effectiveCount() < Math.min(FEW, (double) trials / FEW));
  }

  /**
   * Returns the share of the whole run's variance that these trials clearly lack, as when they met
   * none of a rare event. The squared difference of two trials is twice the variance, on average.
   */
  private double missedShare() {
    Estimate twice = tallies.getFirst().meanOfX();
    double missed = 1 - twice.value() / 2;
    double runsOwnError = 4 / Math.sqrt((double) design.plain().count());
    return missed > Math.max(twice.error() + runsOwnError, 0.05) ? missed : 0;
  }

  /** What was missed might be any input's, so it widens every error. */
  private Estimate share(PairedMoments pairs) {
    Estimate share = pairs.share();
    return new Estimate(share.value(), Math.max(share.error(), missedShare()));
  }

  /** Returns the share of the variance that a group explains alone. */
  Estimate first(int group) {
    Estimate first = share(tallies.get(2 * group));
    return new Estimate(Math.min(first.value(), total(group).value()), first.error());
  }

  /** Returns the share that it explains alone and together with others. */
  Estimate total(int group) {
    return share(tallies.get(2 * group + 1));
  }

  private void tally(
      List<UncertainInput> group,
      SamplingDesign.Column column,
      PairedMoments first,
      PairedMoments total) {
    double[][] mixed = column.draws.clone();
    group.forEach(input -> input.columns().forEach(c -> mixed[c] = column.other[c]));
    double[] swapped = column.output.at(mixed);
    double scale = 1 / design.plain().sd();
    for (int i = 0; i < ROWS; i++) {
      double whole = (column.otherValues[i] - column.values[i]) * scale;
      double part = (swapped[i] - column.values[i]) * scale;
      first.add(whole * whole, part * (2 * whole - part));
      total.add(whole * whole, part * part);
    }
  }
}
