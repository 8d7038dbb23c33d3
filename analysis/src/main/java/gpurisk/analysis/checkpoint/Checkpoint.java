package gpurisk.analysis.checkpoint;

import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.analysis.checkpoint.CheckpointResult.AtRate;
import gpurisk.analysis.checkpoint.CheckpointResult.Method;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Walks;
import gpurisk.models.Output;
import gpurisk.models.Terms;
import gpurisk.models.Unit;
import gpurisk.models.checkpoint.BestInterval;
import gpurisk.models.checkpoint.Failures;
import gpurisk.models.training.TrainingModel;
import gpurisk.scenarios.Guard;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/** Works out how often a job should save. */
public final class Checkpoint {
  /** Where the job's description came from. */
  public enum Origin {
    SCENARIO,
    /** Flags, which give no length of run. */
    FLAGS,
    /** Flags that give no price either. */
    UNPRICED_FLAGS
  }

  private static final String STEP = "checkpoint.step_seconds";
  private static final int CURVE_STEPS = 24;

  /** The curve spans this ratio on either side of the recommendation. */
  private static final double CURVE_REACH = 8;

  private static final List<Double> FACTORS = List.of(0.25, 0.5, 2.0, 4.0);

  private Checkpoint() {}

  /** Advises on a scenario that is compiled already. It is empty without a checkpoint section. */
  public static Optional<CheckpointResult> of(Study study, Plan plan) {
    return plan.equations().failures().map(terms -> of(study, plan, terms, Origin.SCENARIO));
  }

  /**
   * Advises on a study.
   *
   * @throws BadInput if it has no checkpoint section
   */
  public static CheckpointResult of(Study study, Origin origin) {
    Plan plan = study.plan();
    Optional<Failures> terms = plan.equations().failures();
    if (terms.isEmpty()) {
      throw new BadInput(
          study.scenario().sources().getFirst().name(),
          "has no checkpoint section, so there is no interval to choose; use a cluster or training"
              + " scenario that has one, or flags alone");
    }
    return of(study, plan, terms.get(), origin);
  }

  private static CheckpointResult of(Study study, Plan plan, Failures terms, Origin origin) {
    List<Problem> warnings = new ArrayList<>(checkInputs(study, plan, terms));
    MeanEfficiency mean = MeanEfficiency.of(study, plan.equations(), terms);
    Recommendation advice = Recommendation.of(mean);
    double best = advice.minutes() / 60;
    double rate = FirstTrials.mean(study, terms.rate());
    double stall = FirstTrials.mean(study, terms.stall());
    Optional<Current> current = Current.of(study, plan, origin, mean, best);
    List<AtRate> otherRates = new ArrayList<>();
    for (double factor : rate == 0 ? List.<Double>of() : FACTORS) {
      MeanEfficiency other = mean.rougher(factor);
      double own = other.best();
      double kept = 1 - other.at(best);
      otherRates.add(new AtRate(factor, 60 * own, Math.min(1 - other.at(own), kept), kept));
    }
    OptionalLong steps = OptionalLong.empty();
    Optional<Expr> step = Current.first(plan, STEP);
    if (step.isPresent()) {
      double seconds = FirstTrials.mean(study, step.get());
      steps = OptionalLong.of(steps(seconds, advice.minutes(), mean.shortest()));
      double minutes = (double) steps.getAsLong() * seconds / 60;
      double waste = 1 - mean.at(minutes / 60);
      if (rate > 0 && waste > Recommendation.BAND * (1 - advice.efficiency())) {
        warnings.add(coarseSteps(minutes, waste));
      }
    }
    return new CheckpointResult(
        plan,
        study.settings(),
        origin != Origin.SCENARIO,
        mean instanceof PlayedEfficiency
            ? Method.PLAYED
            : mean.trials() == 1 ? Method.EXACT : Method.SAMPLED,
        advice,
        mean.waste(best),
        1 / rate,
        60 * young(rate, stall),
        60 * daly(rate, stall),
        curve(mean, best, current.map(now -> now.waste().minutes() / 60).orElse(best)),
        otherRates,
        steps,
        current,
        warnings);
  }

  /** Young's first-order estimate (1974), in hours. */
  static double young(double rate, double stall) {
    return rate == 0 ? Double.POSITIVE_INFINITY : Math.sqrt(2 * stall / rate);
  }

  /** Daly's higher-order estimate (2006), in hours. */
  static double daly(double rate, double stall) {
    double share = rate * stall / 2;
    return share >= 1
        ? 1 / rate
        : young(rate, stall) * (1 + Math.sqrt(share) / 3 + share / 9) - stall;
  }

  /**
   * Holds the uncertain fields to their ranges. It plays no run, so that an interval with which the
   * run would never finish still gets advice.
   */
  private static List<Problem> checkInputs(Study study, Plan plan, Failures terms) {
    List<Guard> guards =
        plan.guards().stream()
            .filter(
                guard ->
                    Walks.draws(List.of(guard.lowest())).stream()
                        .noneMatch(draw -> draw.key().equals(TrainingModel.FAILURE_LUCK)))
            .toList();
    if (guards.isEmpty()) {
      return plan.warnings();
    }
    Plan inputs =
        new Plan(
            plan.identity(),
            plan.months(),
            Terms::new,
            List.of(new Output("optimal_interval_minutes", "", Unit.HOURS, terms.bestInterval())),
            plan.breakdown(),
            plan.assumptions(),
            plan.defaults(),
            plan.correlations(),
            guards,
            plan.warnings());
    Trials trials = new Trials(study, List.of(inputs), inputs.outputs());
    trials.runTo(Math.min(study.settings().trials(), MeanEfficiency.TRIALS));
    return trials.warnings();
  }

  private static List<Waste> curve(MeanEfficiency mean, double best, double current) {
    double low = Math.max(Math.min(best / CURVE_REACH, current), mean.shortest());
    double high =
        Math.max(
            Math.min(best * CURVE_REACH, Math.max(BestInterval.LONGEST_HOURS, 2 * low)), current);
    List<Double> points = new ArrayList<>(List.of(best, current));
    double step = Math.log(high / low) / CURVE_STEPS;
    for (int i = 0; i <= CURVE_STEPS; i++) {
      double hours = low * Math.exp(i * step);
      if (Math.abs(Math.log(hours / best)) > step / 2
          && Math.abs(Math.log(hours / current)) > step / 2) {
        points.add(hours);
      }
    }
    return points.stream().distinct().sorted().map(mean::waste).toList();
  }

  /** Rounds to whole steps, but not to below the shortest interval, in hours. */
  private static long steps(double seconds, double minutes, double shortest) {
    double fewest = Math.ceil(3600 * shortest / seconds * (1 - 1e-12));
    return Math.round(Math.max(60 * minutes / seconds, fewest));
  }

  private static Problem coarseSteps(double minutes, double waste) {
    return new Problem(
        Place.of(""),
        STEP,
        String.format(
            Locale.ROOT,
            "in whole steps the interval is %.1f minutes, which is outside the band and wastes"
                + " %.1f%%",
            minutes,
            100 * waste));
  }
}
