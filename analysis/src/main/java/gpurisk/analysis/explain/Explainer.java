package gpurisk.analysis.explain;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.InputFacts;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.doubts.Doubts;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.compile.Assumption;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what the trials that meet a test have in common. */
public final class Explainer {
  /** A rule is sought among this many inputs: those that set the trials apart most. */
  private static final int MOST_CANDIDATES = 12;

  /** Fewer trials than this, of either kind, would fit any rule. */
  private static final int FEWEST_FOR_A_RULE = 20;

  /**
   * A rule is measured on about this many fresh trials that meet the test, if the run has as many.
   */
  private static final double FRESH_HITS = 20_000;

  private static final int STAND_IN_TRIALS = 8192;

  private final Evaluator evaluator;
  private final CompiledScenario compiled;
  private final TrialTest test;
  private final List<InputFacts> inputs;
  private final List<Expr> values;

  private Explainer(Evaluator evaluator, CompiledScenario compiled, TrialTest test) {
    this.evaluator = evaluator;
    this.compiled = compiled;
    this.test = test;
    List<Assumption> drawn = compiled.uncertainInputsBesideOutputs();
    inputs = drawn.stream().map(InputFacts::of).toList();
    values = drawn.stream().map(input -> compiled.months().mean(input.value())).toList();
  }

  /**
   * Explains the trials in which a formula holds, or without one the losses, or else the costliest
   * tenth.
   */
  public static Explanation of(Evaluator evaluator, @Nullable String where) {
    if (where != null) {
      WhereClause clause = WhereClause.compile(evaluator, where);
      return clause.naming(
          () -> new Explainer(evaluator, clause.compiled(), clause.test()).explain(clause.facts()));
    }
    CompiledScenario compiled = evaluator.compile();
    if (compiled.output(Role.GAIN).isPresent()) {
      return of(evaluator, compiled, TrialTest.loss(compiled));
    }
    CompiledOutput cost =
        compiled
            .output(Role.TOTAL_COST)
            .orElseThrow(
                () ->
                    Parameter.WHERE.refuse(
                        Code.MISSING_ARGUMENT,
                        "is needed, since this model doesn't say which trials are the bad ones;"
                            + " give a test, as in "
                            + Parameter.WHERE
                            + " '"
                            + compiled.outputs().getFirst().name()
                            + " < 0'"));
    evaluator.workers().expect(evaluator.settings().trials());
    return of(
        evaluator,
        compiled,
        TrialTest.worstTenth(
            compiled, evaluator.evaluate(compiled, List.of(cost), List.of(), false).main()));
  }

  public static Explanation of(Evaluator evaluator, CompiledScenario compiled, TrialTest test) {
    return new Explainer(evaluator, compiled, test).explain(ScenarioFacts.of(compiled));
  }

  private Explanation explain(ScenarioFacts facts) {
    evaluator.workers().expect(evaluator.settings().trials());
    GuardedTrials run =
        GuardedTrials.runAll(
            evaluator.trials(), List.of(compiled), List.of(asOutput(test.holds())));
    List<Diagnostic> warnings = new ArrayList<>(run.warnings());
    if (test.kind() == TrialTest.Kind.USERS) {
      warnings.addAll(Doubts.ofAmbiguities(evaluator.trials(), compiled));
    }
    Estimate share = counted(run.summaries().getFirst());
    SortedTrials trials = new SortedTrials(evaluator.trials(), test.holds(), share.value(), values);
    List<Explanation.Contrast> contrasts =
        IntStream.range(0, inputs.size()).mapToObj(input -> contrast(trials, input)).toList();
    List<Integer> ranked =
        IntStream.range(0, inputs.size())
            .boxed()
            .sorted(Comparator.comparingDouble(input -> -contrasts.get(input).distance()))
            .toList();
    List<Integer> candidates =
        ranked.stream()
            .filter(input -> !isStandIn(input, contrasts.get(input)))
            .limit(MOST_CANDIDATES)
            .toList();
    List<RuleSearch.Cut> cuts =
        Math.min(trials.hits.size(), trials.misses.size()) < FEWEST_FOR_A_RULE
            ? List.of()
            : RuleSearch.of(trials, candidates);
    Optional<Explanation.Rule> rule =
        cuts.isEmpty() ? Optional.empty() : measured(cuts, share.value());
    return new Explanation(
        facts,
        evaluator.settings(),
        test.kind(),
        test.formula(),
        share,
        ranked.stream().map(contrasts::get).toList(),
        rule,
        rule.map(
            _ ->
                ChanceGrid.of(
                    trials,
                    inputs,
                    cuts.stream().map(RuleSearch.Cut::input).distinct().limit(2).toList(),
                    cuts)),
        typical(trials.hits, candidates, contrasts),
        warnings);
  }

  /**
   * Tells whether an input stands out only through a correlation: at its median, nearly every trial
   * meets the test as before.
   */
  private boolean isStandIn(int input, Explanation.Contrast contrast) {
    Expr value = values.get(input);
    if (contrast.input().monthly()
        || !Double.isFinite(contrast.all().p50())
        || compiled.correlations().stream()
            .noneMatch(group -> group.paths().contains(contrast.input().path()))) {
      return false;
    }
    Expr held =
        GraphTraversal.substitute(
            test.holds(), Map.of(value, value.graph().constant(contrast.all().p50())));
    double[][] trials =
        evaluator
            .trials()
            .first(List.of(test.holds(), held.equalTo(test.holds())), STAND_IN_TRIALS);
    double hits = Arrays.stream(trials[0]).sum();
    double changed = trials[1].length - Arrays.stream(trials[1]).sum();
    return changed < 0.02 * Math.min(hits, trials[0].length - hits) - 1;
  }

  private static CompiledOutput asOutput(Expr truth) {
    return new CompiledOutput(OutputSpec.named(WhereClause.NAME, Unit.TRUTH, Role.DETAIL), truth);
  }

  /** Returns a share as a whole number of trials, free of the rounding in a mean. */
  private static Estimate counted(OutputSummary truth) {
    double trials = (double) truth.summary().count();
    return new Estimate(Math.rint(truth.summary().mean() * trials) / trials, truth.meanError());
  }

  private Explanation.Contrast contrast(SortedTrials trials, int input) {
    double[] chosen = trials.hits.sorted(input);
    double[] all = trials.all.sorted(input);
    double distance = 0;
    for (int i = 0, j = 0; i < chosen.length && j < all.length; ) {
      double value = Math.min(chosen[i], all[j]);
      i = countAtMost(chosen, value, i);
      j = countAtMost(all, value, j);
      distance = Math.max(distance, Math.abs((double) i / chosen.length - (double) j / all.length));
    }
    return new Explanation.Contrast(
        inputs.get(input), Explanation.Spread.of(chosen), Explanation.Spread.of(all), distance);
  }

  private static int countAtMost(double[] sorted, double value, int known) {
    int count = known;
    while (count < sorted.length && sorted[count] <= value) {
      count++;
    }
    return count;
  }

  /**
   * Scores a rule on trials that it has not seen, and drops one that does no better there than
   * chance.
   */
  private Optional<Explanation.Rule> measured(List<RuleSearch.Cut> cuts, double share) {
    Expr inside = test.holds().graph().constant(1);
    for (RuleSearch.Cut cut : cuts) {
      Expr value = values.get(cut.input());
      Expr bound = value.graph().constant(cut.value());
      inside = inside.times(cut.under() ? value.below(bound) : bound.atMost(value));
    }
    long count =
        Math.min(evaluator.settings().trials(), (long) (FRESH_HITS / Math.min(share, 1 - share)));
    Evaluator fresh = evaluator.onFreshDraws().withTrials(count);
    fresh.workers().expect(count);
    GuardedTrials trials =
        new GuardedTrials(
            fresh.trials(),
            List.of(compiled),
            Stream.of(test.holds(), inside, inside.times(test.holds()))
                .map(Explainer::asOutput)
                .toList());
    trials.runTo(count);
    List<Long> counts =
        trials.summaries().stream()
            .map(truth -> Math.round(truth.summary().mean() * (double) count))
            .toList();
    Estimate density = ratio(counts.get(2), counts.get(1));
    return Optional.of(
            new Explanation.Rule(
                cuts.stream()
                    .map(
                        cut ->
                            new Explanation.Bound(
                                inputs.get(cut.input()), cut.under(), cut.value()))
                    .toList(),
                ratio(counts.get(2), counts.get(0)),
                density))
        .filter(
            _ ->
                density.value()
                        - Summary.Z95 * Math.sqrt(share * (1 - share) / (double) counts.get(1))
                    > share);
  }

  private static Estimate ratio(long part, long whole) {
    return Estimate.ofShare((double) part / (double) whole, whole);
  }

  /** Returns the hit that is nearest to the hits' medians, in the inputs that set them apart. */
  private static OptionalLong typical(
      SortedTrials.Sample hits, List<Integer> candidates, List<Explanation.Contrast> contrasts) {
    double[] distances = new double[hits.size()];
    for (int input : candidates) {
      Explanation.Contrast contrast = contrasts.get(input);
      double range = contrast.chosen().p90() - contrast.chosen().p10();
      for (int row = 0; row < distances.length; row++) {
        double gap = hits.value(input, row) - contrast.chosen().p50();
        double scaled = range > 0 ? gap / range : Math.signum(gap);
        distances[row] += Double.isFinite(scaled) ? contrast.distance() * scaled * scaled : 1;
      }
    }
    return IntStream.range(0, distances.length)
        .boxed()
        .min(Comparator.comparingDouble(row -> distances[row]))
        .map(row -> OptionalLong.of(hits.number(row)))
        .orElse(OptionalLong.empty());
  }
}
