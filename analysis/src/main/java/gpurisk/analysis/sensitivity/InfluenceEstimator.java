package gpurisk.analysis.sensitivity;

import gpurisk.analysis.trials.Estimate;
import gpurisk.engine.formula.Months;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Runs each estimator on the inputs that the output depends on, and gathers their figures. */
final class InfluenceEstimator {
  private final SamplingDesign design;
  private final TrialBudget budget;
  private final boolean gain;
  private final SobolIndices indices;
  private final Map<String, InputQuantiles> ends = new HashMap<>();
  private final Map<String, Estimate> lows = new HashMap<>();
  private final Map<String, Estimate> highs = new HashMap<>();
  private final Map<String, Estimate> firsts = new HashMap<>();
  private final Map<String, Estimate> totals = new HashMap<>();
  private final Map<String, Estimate> worths = new HashMap<>();
  private final List<String> caveats = new ArrayList<>();

  InfluenceEstimator(SamplingDesign design, Months months, TrialBudget budget, boolean gain) {
    this.design = design;
    this.budget = budget;
    this.gain = gain;
    ResponseFunction response = design.response();
    boolean varies = design.plain().min() < design.plain().max() && design.plain().sd() > 0;
    List<InputQuantiles> relevant = new ArrayList<>();
    for (UncertainInput input : response.inputs()) {
      InputQuantiles own = InputQuantiles.of(design, months, input, budget.endSamples());
      ends.put(input.path(), own);
      if (varies && response.dependsOn(input)) {
        relevant.add(own);
      }
    }
    List<List<UncertainInput>> groups =
        response.groups().stream().filter(g -> varies && response.dependsOn(g.getFirst())).toList();
    indices = new SobolIndices(design, groups);
    if (!relevant.isEmpty()) {
      findSwings(relevant);
      findIndices(groups);
    }
    if (gain) {
      findWorths(relevant.stream().map(InputQuantiles::input).toList());
    }
  }

  long indexTrials() {
    return indices.trials();
  }

  /** Returns what had to be left rough, or left out. */
  List<String> caveats() {
    return caveats;
  }

  List<Influence> ranked() {
    Estimate mean = new Estimate(design.plain().mean(), design.plain().meanError());
    List<Influence> all = new ArrayList<>();
    for (List<UncertainInput> group : design.response().groups()) {
      List<String> paths = group.stream().map(UncertainInput::path).toList();
      for (UncertainInput input : group) {
        String path = input.path();
        InputQuantiles own = Objects.requireNonNull(ends.get(path));
        all.add(
            new Influence(
                path,
                input.unit(),
                own.low().value(),
                own.high().value(),
                lows.getOrDefault(path, mean),
                highs.getOrDefault(path, mean),
                paths,
                firsts.getOrDefault(path, Estimate.ZERO),
                total(input),
                Optional.of(worths.getOrDefault(path, Estimate.ZERO)).filter(_ -> gain)));
      }
    }
    all.sort(
        Comparator.comparingDouble((Influence input) -> -input.totalOrder().value())
            .thenComparingDouble(input -> -input.swing())
            .thenComparing(Influence::path));
    return all;
  }

  private Estimate total(UncertainInput input) {
    return totals.getOrDefault(input.path(), Estimate.ZERO);
  }

  private void findSwings(List<InputQuantiles> relevant) {
    Tornado swings = new Tornado(design, relevant, budget.swingTrials());
    for (int i = 0; i < relevant.size(); i++) {
      lows.put(relevant.get(i).input().path(), swings.low(i));
      highs.put(relevant.get(i).input().path(), swings.high(i));
    }
  }

  private void findIndices(List<List<UncertainInput>> groups) {
    indices.run(budget.firstIndexTrials(), budget.mostIndexTrials());
    for (int g = 0; g < groups.size(); g++) {
      for (UncertainInput input : groups.get(g)) {
        firsts.put(input.path(), indices.first(g));
        totals.put(input.path(), indices.total(g));
      }
    }
    if (indices.worstError() > indices.aim()) {
      caveats.add(
          "the indices are good only to "
              + NumberText.show(Math.ceil(1000 * indices.worstError()) / 1000)
              + " after "
              + NumberText.grouped(indices.trials())
              + " trials of each input, since the inputs are many or rare trials make most of the"
              + " variance; more "
              + Parameter.TRIALS
              + " would narrow them");
    }
  }

  private void findWorths(List<UncertainInput> relevant) {
    List<UncertainInput> scalars = relevant.stream().filter(UncertainInput::scalar).toList();
    BinnedValueOfInformation binned =
        new BinnedValueOfInformation(design, scalars, budget.binnedTrials());
    for (int i = 0; i < scalars.size(); i++) {
      worths.put(scalars.get(i).path(), binned.of(i));
    }
    List<UncertainInput> paths =
        relevant.stream()
            .filter(input -> !input.scalar())
            .sorted(Comparator.comparingDouble(input -> -total(input).value()))
            .toList();
    for (int i = 0; i < paths.size(); i++) {
      worths.put(
          paths.get(i).path(),
          i < TrialBudget.MOST_CROSSED
              ? NestedValueOfInformation.of(design, paths.get(i), budget.crossedBatches())
              : Estimate.UNKNOWN);
    }
    if (paths.size() > TrialBudget.MOST_CROSSED) {
      caveats.add(
          "of the inputs that are paths or have several draws, only the "
              + TrialBudget.MOST_CROSSED
              + " with the largest total index have a value of information");
    }
  }
}
