package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Settings;
import gpurisk.analysis.Study;
import gpurisk.analysis.run.Run;
import gpurisk.engine.graph.Walks;
import gpurisk.models.Output;
import gpurisk.models.Unit;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the constant for a path at which a condition turns true. It scans on the first trials, then
 * closes in on all of them. Every run has the same draws, so the figure moves smoothly.
 *
 * @param between the lowest and highest values to try, or none for the field's whole range
 */
public record Breakeven(String path, Condition until, List<Double> between) {
  public static final String UNTIL = "--until";
  public static final String BETWEEN = "--between";
  public static final Condition GAINS = Condition.parse(UNTIL, "outputs.npv.mean >= 0");

  static final String VARY = "--vary";

  private static final int SCAN_TRIALS = 4096;
  private static final int MOST_CROSSINGS = 6;

  /** About how many full runs a crossing takes. */
  private static final int RUNS = 4;

  public BreakevenResult of(Study asked) {
    Settings settings = asked.settings();
    Study study =
        until.percentile().isPresent()
            ? asked.with(settings.plusPercentile(until.percentile().getAsDouble()))
            : asked;
    Plan plan = study.plan();
    long few = Math.min(settings.trials(), SCAN_TRIALS);
    requireTestable(study.with(study.settings().withTrials(few)), plan);
    Varied varied = Varied.of(study, plan, path);
    Span span = varied.span(between);
    Probe probe =
        new Probe(
            study,
            varied.path(),
            varied.unit() == Unit.SHARE && varied.range().low() > Double.NEGATIVE_INFINITY,
            until);
    boolean certain = isCertain(plan, varied);
    study.workers().plan(RUNS * settings.trials() + 100 * few);
    Scan scan = new Scan(probe, span, certain ? 2 : few);
    Refinement rough = new Refinement(probe, span, certain ? 2 : few, 1e-3);
    Refinement fine =
        new Refinement(probe, span, certain ? 2 : settings.trials(), certain ? 1e-10 : 1e-4);
    List<Crossing> crossings = crossings(scan, rough, fine, certain);
    Point closest = scan.byMargin().getFirst();
    if (crossings.isEmpty()) {
      closest = confirmed(probe, scan.byMargin(), fine.trials());
      missed(closest, scan, fine).ifPresent(b -> crossings.add(fine.crossing(b, certain)));
    }
    List<Problem> warnings =
        new ArrayList<>(
            probe.warnings(crossings.isEmpty() ? closest.at() : crossings.getFirst().value()));
    if (scan.brackets().size() > MOST_CROSSINGS) {
      warnings.add(
          new Problem(
              Place.of(UNTIL),
              "",
              "the condition turns many times, and only the turns nearest to the scenario's value"
                  + " are given; narrow the search with --between"));
    }
    crossings.sort(Comparator.comparingDouble(Crossing::value));
    return new BreakevenResult(
        plan,
        settings,
        varied,
        until,
        Tested.in(plan, until).map(Tested::unit).orElse(Unit.NUMBER),
        scan.points(),
        crossings,
        closest.holds(),
        warnings);
  }

  /** Refuses a condition that a run's result can't answer, as {@code --require} would. */
  private void requireTestable(Study brief, Plan plan) {
    if (until.equals(GAINS) && plan.output("npv").isEmpty()) {
      throw new BadInput(
          UNTIL,
          "the scenario has no npv to break even on; give a condition, as in --until 'outputs."
              + plan.outputs().getFirst().name()
              + ".p90 <= 1M'");
    }
    if (List.of("==", "!=").contains(until.comparison())) {
      throw new BadInput(UNTIL, "needs a side on which it holds; use <=, <, >= or >");
    }
    until.value(Run.of(brief).figures());
  }

  /** Tells whether every trial is the same once the path is a constant. */
  private static boolean isCertain(Plan plan, Varied varied) {
    return plan.uncertainInputs().stream().allMatch(input -> input.path().equals(varied.path()))
        && Walks.draws(plan.outputs().stream().map(Output::value).toList()).stream()
            .allMatch(draw -> !draw.seed());
  }

  /** Returns the crossings that all the trials bear out, the nearest to the anchor first. */
  private static List<Crossing> crossings(
      Scan scan, Refinement rough, Refinement fine, boolean certain) {
    List<Scan.Bracket> brackets = scan.brackets();
    double anchor = fine.span().anchor();
    List<Integer> nearest =
        IntStream.range(0, brackets.size())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> Math.abs(brackets.get(i).left().at() - anchor)))
            .limit(MOST_CROSSINGS)
            .toList();
    List<Crossing> crossings = new ArrayList<>();
    for (int i : nearest) {
      Scan.Bracket found = brackets.get(i);
      Point low = i == 0 ? scan.points().getFirst() : brackets.get(i - 1).right();
      Point high = i + 1 == brackets.size() ? scan.points().getLast() : brackets.get(i + 1).left();
      Optional<Scan.Bracket> bracket =
          certain
              ? Optional.of(found)
              : fine.near(rough.crossing(found, false).value(), found, low.at(), high.at());
      bracket.ifPresent(b -> crossings.add(fine.crossing(b, certain)));
    }
    return crossings;
  }

  /** Returns the first of these points that the scenario still takes on all the trials. */
  private static Point confirmed(Probe probe, List<Point> points, long trials) {
    return points.stream()
        .flatMap(point -> probe.at(point.at(), trials).stream())
        .findFirst()
        .orElseThrow(probe::refusal);
  }

  /** Brackets a turn that only all the trials show, as in a far tail. */
  private static Optional<Scan.Bracket> missed(Point closest, Scan scan, Refinement fine) {
    if (scan.points().stream().allMatch(point -> point.holds() == closest.holds())) {
      return Optional.empty();
    }
    List<Point> ends = List.of(scan.points().getFirst(), scan.points().getLast());
    return ends.stream()
        .flatMap(end -> fine.probe().at(end.at(), fine.trials()).stream())
        .filter(end -> end.holds() != closest.holds())
        .findFirst()
        .map(
            end ->
                end.at() < closest.at()
                    ? new Scan.Bracket(end, closest)
                    : new Scan.Bracket(closest, end));
  }
}
