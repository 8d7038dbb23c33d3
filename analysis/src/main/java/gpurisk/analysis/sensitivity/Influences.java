package gpurisk.analysis.sensitivity;

import gpurisk.analysis.Estimate;
import gpurisk.engine.formula.Months;
import gpurisk.scenarios.formula.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Runs each estimator on the inputs that the output depends on, and gathers their figures. */
final class Influences {
  private final Design design;
  private final Effort effort;
  private final boolean gain;
  private final Indices indices;
  private final Map<String, Ends> ends = new HashMap<>();
  private final Map<String, Estimate> lows = new HashMap<>();
  private final Map<String, Estimate> highs = new HashMap<>();
  private final Map<String, Estimate> firsts = new HashMap<>();
  private final Map<String, Estimate> totals = new HashMap<>();
  private final Map<String, Estimate> worths = new HashMap<>();
  private final List<String> caveats = new ArrayList<>();

  Influences(Design design, Months months, Effort effort, boolean gain) {
    this.design = design;
    this.effort = effort;
    this.gain = gain;
    Response response = design.response();
    boolean varies = design.plain().min() < design.plain().max() && design.plain().sd() > 0;
    List<Ends> felt = new ArrayList<>();
    for (Input input : response.inputs()) {
      Ends own = Ends.of(design, months, input, effort.endSamples());
      ends.put(input.path(), own);
      if (varies && response.feels(input)) {
        felt.add(own);
      }
    }
    List<List<Input>> groups =
        response.groups().stream().filter(g -> varies && response.feels(g.getFirst())).toList();
    indices = new Indices(design, groups);
    if (!felt.isEmpty()) {
      findSwings(felt);
      findIndices(groups);
    }
    if (gain) {
      findWorths(felt.stream().map(Ends::input).toList());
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
    for (List<Input> group : design.response().groups()) {
      List<String> paths = group.stream().map(Input::path).toList();
      for (Input input : group) {
        String path = input.path();
        Ends own = Objects.requireNonNull(ends.get(path));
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

  private Estimate total(Input input) {
    return totals.getOrDefault(input.path(), Estimate.ZERO);
  }

  private void findSwings(List<Ends> felt) {
    Swings swings = new Swings(design, felt, effort.swingTrials());
    for (int i = 0; i < felt.size(); i++) {
      lows.put(felt.get(i).input().path(), swings.low(i));
      highs.put(felt.get(i).input().path(), swings.high(i));
    }
  }

  private void findIndices(List<List<Input>> groups) {
    indices.run(effort.firstIndexTrials(), effort.mostIndexTrials());
    for (int g = 0; g < groups.size(); g++) {
      for (Input input : groups.get(g)) {
        firsts.put(input.path(), indices.first(g));
        totals.put(input.path(), indices.total(g));
      }
    }
    if (indices.worstError() > indices.aim()) {
      caveats.add(
          "the indices are good only to "
              + Numbers.show(Math.ceil(1000 * indices.worstError()) / 1000)
              + " after "
              + Numbers.grouped(indices.trials())
              + " trials of each input, since the inputs are many or rare trials make most of the"
              + " variance; more --trials would narrow them");
    }
  }

  private void findWorths(List<Input> felt) {
    List<Input> scalars = felt.stream().filter(Input::scalar).toList();
    BinnedWorth binned = new BinnedWorth(design, scalars, effort.binnedTrials());
    for (int i = 0; i < scalars.size(); i++) {
      worths.put(scalars.get(i).path(), binned.of(i));
    }
    List<Input> paths =
        felt.stream()
            .filter(input -> !input.scalar())
            .sorted(Comparator.comparingDouble(input -> -total(input).value()))
            .toList();
    for (int i = 0; i < paths.size(); i++) {
      worths.put(
          paths.get(i).path(),
          i < Effort.MOST_CROSSED
              ? CrossedWorth.of(design, paths.get(i), effort.crossedBatches())
              : Estimate.UNKNOWN);
    }
    if (paths.size() > Effort.MOST_CROSSED) {
      caveats.add(
          "of the inputs that are paths or have several draws, only the "
              + Effort.MOST_CROSSED
              + " with the largest total index have a value of information");
    }
  }
}
