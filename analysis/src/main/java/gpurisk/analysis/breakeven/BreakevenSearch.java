package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.RunFigure;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the constant for a path at which a condition turns true. It scans on the first trials, then
 * closes in on all of them. Every run has the same draws, so the figure moves smoothly.
 *
 * @param between the lowest and highest values to try, or none for the field's whole range
 */
public record BreakevenSearch(String path, Condition until, List<Double> between) {
  /** The usual condition. It goes by name, so that a custom model can meet it too. */
  public static final Condition GAINS = Condition.parse(Parameter.UNTIL, "outputs.npv.mean >= 0");

  private static final int SCAN_TRIALS = 4096;
  private static final int MOST_CROSSINGS = 6;

  /** About how many full runs a crossing takes. */
  private static final int RUNS = 4;

  public BreakevenCurve of(Evaluator asked) {
    RunSettings settings = asked.settings();
    Evaluator evaluator =
        until.percentile().isPresent()
            ? asked.with(settings.plusPercentile(until.percentile().getAsDouble()))
            : asked;
    CompiledScenario compiled = evaluator.compile();
    long few = Math.min(settings.trials(), SCAN_TRIALS);
    RunFigure figure = tested(compiled, evaluator.settings());
    VariedInput varied = VariedInput.of(evaluator, compiled, path);
    SearchRange span = varied.span(between);
    Probe probe = new Probe(evaluator, varied, until, figure);
    boolean certain = isCertain(compiled, varied);
    evaluator.workers().expect(RUNS * settings.trials() + 100 * few);
    BracketScan scan = new BracketScan(probe, span, certain ? 2 : few);
    BracketRefinement rough = new BracketRefinement(probe, span, certain ? 2 : few, 1e-3);
    BracketRefinement fine =
        new BracketRefinement(probe, span, certain ? 2 : settings.trials(), certain ? 1e-10 : 1e-4);
    List<Crossing> crossings = crossings(scan, rough, fine, certain);
    ProbedPoint closest = scan.byMargin().getFirst();
    if (crossings.isEmpty()) {
      closest = confirmed(probe, scan.byMargin(), fine.trials());
      missed(closest, scan, fine).ifPresent(b -> crossings.add(fine.crossing(b, certain)));
    }
    List<Diagnostic> warnings =
        new ArrayList<>(
            probe.warnings(crossings.isEmpty() ? closest.at() : crossings.getFirst().value()));
    if (scan.brackets().size() > MOST_CROSSINGS) {
      warnings.add(
          new Diagnostic(
              Code.IMPRECISE,
              Parameter.UNTIL.place(),
              "",
              "the condition turns many times, and only the turns nearest to the scenario's value"
                  + " are given; narrow the search with "
                  + Parameter.BETWEEN));
    }
    crossings.sort(Comparator.comparingDouble(Crossing::value));
    return new BreakevenCurve(
        ScenarioFacts.of(compiled),
        settings,
        varied,
        until,
        figure.unit(),
        scan.points(),
        crossings,
        closest.holds(),
        warnings);
  }

  /** Returns the number that the condition tests, or refuses one that a run can't answer. */
  private RunFigure tested(CompiledScenario compiled, RunSettings settings) {
    if (List.of("==", "!=").contains(until.comparison())) {
      throw Parameter.UNTIL.refuse(
          Code.INVALID_ARGUMENT, "needs a side on which it holds; use <=, <, >= or >");
    }
    Map<String, RunFigure> figures = RunFigure.byPath(compiled, settings);
    RunFigure figure = figures.get(until.path());
    if (figure == null) {
      throw until.equals(GAINS)
          ? Parameter.UNTIL.refuse(
              Code.MISSING_ARGUMENT,
              "the scenario has no npv to break even on; give a condition, as in "
                  + Parameter.UNTIL
                  + " 'outputs."
                  + compiled.outputs().getFirst().name()
                  + ".p90 <= 1M'")
          : until.notAmong(figures.keySet());
    }
    return figure;
  }

  /** Tells whether every trial is the same once the path is a constant. */
  private static boolean isCertain(CompiledScenario compiled, VariedInput varied) {
    return compiled.uncertainInputs().stream().allMatch(input -> input.path().equals(varied.path()))
        && GraphTraversal.draws(compiled.outputs().stream().map(CompiledOutput::value).toList())
            .stream()
            .allMatch(draw -> !draw.seed());
  }

  /** Returns the crossings that all the trials bear out, the nearest to the anchor first. */
  private static List<Crossing> crossings(
      BracketScan scan, BracketRefinement rough, BracketRefinement fine, boolean certain) {
    List<BracketScan.Bracket> brackets = scan.brackets();
    double anchor = fine.span().anchor();
    List<Integer> nearest =
        IntStream.range(0, brackets.size())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> Math.abs(brackets.get(i).left().at() - anchor)))
            .limit(MOST_CROSSINGS)
            .toList();
    List<Crossing> crossings = new ArrayList<>();
    for (int i : nearest) {
      BracketScan.Bracket found = brackets.get(i);
      ProbedPoint low = i == 0 ? scan.points().getFirst() : brackets.get(i - 1).right();
      ProbedPoint high =
          i + 1 == brackets.size() ? scan.points().getLast() : brackets.get(i + 1).left();
      Optional<BracketScan.Bracket> bracket =
          certain
              ? Optional.of(found)
              : fine.near(rough.crossing(found, false).value(), found, low.at(), high.at());
      bracket.ifPresent(b -> crossings.add(fine.crossing(b, certain)));
    }
    return crossings;
  }

  /** Returns the first of these points that the scenario still takes on all the trials. */
  private static ProbedPoint confirmed(Probe probe, List<ProbedPoint> points, long trials) {
    return points.stream()
        .flatMap(point -> probe.at(point.at(), trials).stream())
        .findFirst()
        .orElseThrow(probe::refusal);
  }

  /** Brackets a turn that only all the trials show, as in a far tail. */
  private static Optional<BracketScan.Bracket> missed(
      ProbedPoint closest, BracketScan scan, BracketRefinement fine) {
    if (scan.points().stream().allMatch(point -> point.holds() == closest.holds())) {
      return Optional.empty();
    }
    List<ProbedPoint> ends = List.of(scan.points().getFirst(), scan.points().getLast());
    return ends.stream()
        .flatMap(end -> fine.probe().at(end.at(), fine.trials()).stream())
        .filter(end -> end.holds() != closest.holds())
        .findFirst()
        .map(
            end ->
                end.at() < closest.at()
                    ? new BracketScan.Bracket(end, closest)
                    : new BracketScan.Bracket(closest, end));
  }
}
