package gpurisk.analysis.shard;

import gpurisk.analysis.Outcome;
import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.analysis.run.Run;
import gpurisk.analysis.run.RunResult;
import gpurisk.analysis.sweep.Point;
import gpurisk.engine.run.Workers;
import gpurisk.engine.tally.Totals;
import gpurisk.models.Output;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One point's range of trials, while it is being run. */
final class Part {
  private final Slot.Range range;
  private final Study study;
  private final Plan plan;
  private final List<Output> tallied;
  private final Trials trials;
  private final boolean keepsOnlyFigures;

  /**
   * Compiles the point, and takes up any trials that were saved.
   *
   * @throws BadInput if the point is impossible
   * @throws IllegalArgumentException if the saved trials are not this point's
   */
  Part(Job job, Slot.Range range, Workers workers, Piece.@Nullable Counted saved) {
    boolean sweep = job.stamp.isSweep();
    Study point = job.sweep.at(range.point());
    this.range = range;
    study = new Study(point.scenario(), point.selection(), point.settings(), workers);
    plan = sweep ? study.plan() : job.plan;
    tallied = sweep ? plan.outputs() : Run.tallied(plan);
    trials = new Trials(study, List.of(plan), tallied);
    keepsOnlyFigures = sweep && range.from() == 0 && range.to() == study.settings().trials();
    if (saved == null) {
      trials.start(range.from(), range.to());
    } else {
      List<Totals> totals = List.copyOf(saved.totals().values());
      trials.resume(range.from(), range.from() + saved.trials(), totals, saved.clamped());
    }
  }

  /**
   * Runs on, and returns the piece if it gets to the end before it is told to stop.
   *
   * @throws BadInput if a trial fails
   */
  Optional<Piece> advance(BooleanSupplier stop) {
    if (!trials.runTo(range.to(), stop)) {
      return Optional.empty();
    }
    if (keepsOnlyFigures) {
      List<Problem> warnings = trials.warnings();
      List<Outcome> outcomes =
          IntStream.range(0, tallied.size())
              .mapToObj(i -> new Outcome(tallied.get(i), trials.summary(i)))
              .toList();
      Optional<Recommendation> advice = Recommendation.of(study, plan);
      return Optional.of(
          new Piece.Finished(
              Point.of(
                  new RunResult(plan, study.settings(), outcomes, List.of(), advice, warnings))));
    }
    Piece.Counted counted = soFar();
    if (range.from() > 0 || plan.equations().failures().isEmpty()) {
      return Optional.of(counted);
    }
    // The advice takes its trials on trust, and a short shard has not checked them all.
    trials.runTo(Math.clamp(Run.ADVICE_TRIALS, range.to(), study.settings().trials()));
    return Optional.of(
        new Piece.Counted(
            counted.trials(), counted.totals(), counted.clamped(), Recommendation.of(study, plan)));
  }

  Piece.Counted soFar() {
    Map<String, Totals> totals = new LinkedHashMap<>();
    for (int i = 0; i < tallied.size(); i++) {
      totals.put(path(plan, tallied, i), trials.totals(i));
    }
    return new Piece.Counted(trials.count(), totals, trials.clamped(), Optional.empty());
  }

  /**
   * Returns the result of all a point's trials. An output that came with a later release than they
   * did is left out.
   *
   * @throws BadInput if one failed, or too many were clamped
   */
  static RunResult result(Study study, Plan plan, Piece piece, List<Problem> notes) {
    if (piece instanceof Piece.Failed failed) {
      throw new BadInput(failed.problems());
    }
    if (!(piece instanceof Piece.Counted all) || all.trials() != study.settings().trials()) {
      throw new IllegalArgumentException("some trials are missing");
    }
    List<Problem> warnings = new ArrayList<>(notes);
    warnings.addAll(Trials.warnings(plan, all.clamped(), all.trials()));
    List<Output> tallied = Run.tallied(plan);
    List<Outcome> outputs = new ArrayList<>();
    List<Outcome> breakdown = new ArrayList<>();
    for (int i = 0; i < tallied.size(); i++) {
      Totals totals = all.totals().get(path(plan, tallied, i));
      if (totals != null) {
        (i < plan.outputs().size() ? outputs : breakdown)
            .add(new Outcome(tallied.get(i), totals.summary()));
      }
    }
    if (outputs.isEmpty()) {
      throw new IllegalArgumentException("no output was tallied");
    }
    return new RunResult(plan, study.settings(), outputs, breakdown, all.advice(), warnings);
  }

  private static String path(Plan plan, List<Output> tallied, int index) {
    return (index < plan.outputs().size() ? "outputs." : "breakdown.") + tallied.get(index).name();
  }
}
