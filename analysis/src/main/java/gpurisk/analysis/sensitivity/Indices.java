package gpurisk.analysis.sensitivity;

import static gpurisk.analysis.sensitivity.Response.ROWS;

import gpurisk.analysis.Estimate;
import java.util.List;

/**
 * Sobol indices by Jansen's estimators (1999). Each trial is run under two independent sets of
 * luck, and once more for each group with only that group's luck swapped. Only differences between
 * those runs are used, so a large mean costs no precision.
 */
final class Indices {
  /** The error to reach with a million trials. It falls as the root of their number. */
  private static final double AIM = 0.01;

  private final Design design;
  private final List<List<Input>> groups;
  private final List<Pairs> tallies;
  private long trials;

  Indices(Design design, List<List<Input>> groups) {
    this.design = design;
    this.groups = groups;
    tallies = Design.tallies(groups.size());
  }

  /** Runs the first trials, and then as many more as their errors call for, up to a limit. */
  void run(long first, long most) {
    long next = first;
    while (next > trials) {
      design.run(groups, 1, trials, next, this::tally, tallies);
      trials = next;
      double excess = worstError() / aim();
      if (excess > 1) {
        next = Math.min(Design.columns(1.15 * excess * excess * (double) trials), most);
        design.study().workers().plan(Math.max(next - trials, 0) * (groups.size() + 2));
      }
    }
  }

  long trials() {
    return trials;
  }

  double aim() {
    return AIM * Math.sqrt(1e6 / (double) design.study().settings().trials());
  }

  double worstError() {
    return tallies.stream().mapToDouble(pairs -> pairs.share().error()).max().orElse(0);
  }

  /** Returns the share of the variance that a group explains alone. */
  Estimate first(int group) {
    Estimate first = tallies.get(2 * group).share();
    return new Estimate(Math.min(first.value(), total(group).value()), first.error());
  }

  /** Returns the share that it explains alone and together with others. */
  Estimate total(int group) {
    return tallies.get(2 * group + 1).share();
  }

  private void tally(List<Input> group, Design.Column column, Pairs first, Pairs total) {
    double[][] mixed = column.luck.clone();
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
