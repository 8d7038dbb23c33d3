package gpurisk.analysis.checkpoint;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.checkpoint.IntervalAdvice.AtRate;
import gpurisk.analysis.checkpoint.IntervalAdvice.Method;
import gpurisk.analysis.interval.FirstTrials;
import gpurisk.analysis.interval.MeanEfficiency;
import gpurisk.analysis.interval.PlayedEfficiency;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.interval.Waste;
import gpurisk.analysis.trials.GuardedTrials;
import gpurisk.analysis.trials.TrialSource;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.models.FiniteRun;
import gpurisk.models.checkpoint.BestInterval;
import gpurisk.models.checkpoint.FailureTerms;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Place;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.compile.RangeGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/** Works out how often a job should save. */
public final class IntervalAdvisor {
  /** Where the job's description came from. */
  public enum Origin {
    SCENARIO,
    /** Arguments alone, which give no length of run. */
    ARGUMENTS,
    /** Arguments that give no price either. */
    UNPRICED_ARGUMENTS
  }

  private static final String STEP = "checkpoint.step_seconds";
  private static final int CURVE_STEPS = 24;

  /** The curve spans this ratio on either side of the recommendation. */
  private static final double CURVE_REACH = 8;

  private static final List<Double> FACTORS = List.of(0.25, 0.5, 2.0, 4.0);

  private IntervalAdvisor() {}

  /** Advises on a scenario that is compiled already. It is empty without a checkpoint section. */
  public static Optional<IntervalAdvice> of(Evaluator evaluator, CompiledScenario compiled) {
    return compiled
        .equations()
        .failures()
        .map(terms -> of(evaluator, compiled, terms, Origin.SCENARIO));
  }

  /**
   * Compiles a scenario, and advises on it.
   *
   * @throws BadInput if it has no checkpoint section
   */
  public static IntervalAdvice of(Evaluator evaluator, Origin origin) {
    CompiledScenario compiled = evaluator.compile();
    Optional<FailureTerms> terms = compiled.equations().failures();
    if (terms.isEmpty()) {
      throw new BadInput(
          Code.NOT_APPLICABLE,
          compiled.file(),
          "",
          "has no checkpoint section at the top level, so there is no interval to choose; use a"
              + " cluster or training scenario that has one, or flags alone");
    }
    return of(evaluator, compiled, terms.get(), origin);
  }

  private static IntervalAdvice of(
      Evaluator evaluator, CompiledScenario compiled, FailureTerms terms, Origin origin) {
    TrialSource source = evaluator.trials();
    List<Diagnostic> warnings = new ArrayList<>(checkInputs(source, compiled, terms));
    MeanEfficiency mean = MeanEfficiency.of(source, compiled.equations(), terms);
    Recommendation advice = Recommendation.of(mean);
    double best = advice.minutes() / 60;
    double rate = FirstTrials.mean(source, terms.rate());
    double stall = FirstTrials.mean(source, terms.stall());
    Optional<CurrentInterval> current = CurrentInterval.of(source, compiled, origin, mean, best);
    List<AtRate> otherRates = new ArrayList<>();
    for (double factor : rate == 0 ? List.<Double>of() : FACTORS) {
      MeanEfficiency other = mean.rougher(factor);
      double own = other.best();
      double kept = 1 - other.at(best);
      otherRates.add(new AtRate(factor, 60 * own, Math.min(1 - other.at(own), kept), kept));
    }
    OptionalLong steps = OptionalLong.empty();
    Optional<Expr> step = CurrentInterval.first(compiled, STEP);
    if (step.isPresent()) {
      double seconds = FirstTrials.mean(source, step.get());
      steps = OptionalLong.of(steps(seconds, advice.minutes(), mean.shortest()));
      double minutes = (double) steps.getAsLong() * seconds / 60;
      double waste = 1 - mean.at(minutes / 60);
      if (rate > 0 && waste > Recommendation.BAND * (1 - advice.efficiency())) {
        warnings.add(coarseSteps(minutes, waste));
      }
    }
    return new IntervalAdvice(
        ScenarioFacts.of(compiled),
        evaluator.settings(),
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
  private static List<Diagnostic> checkInputs(
      TrialSource source, CompiledScenario compiled, FailureTerms terms) {
    List<RangeGuard> guards =
        compiled.guards().stream()
            .filter(
                guard ->
                    GraphTraversal.draws(List.of(guard.lowest())).stream()
                        .noneMatch(draw -> draw.key().equals(FiniteRun.FAILURE_DRAW)))
            .toList();
    if (guards.isEmpty()) {
      return compiled.warnings();
    }
    GuardedTrials trials =
        new GuardedTrials(
            source,
            List.of(compiled),
            List.of(
                new CompiledOutput(
                    OutputSpec.named("optimal_interval_minutes", Unit.HOURS, Role.DETAIL),
                    terms.bestInterval())),
            List.of(),
            guards);
    trials.runTo(Math.min(source.settings().trials(), MeanEfficiency.TRIALS));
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

  private static Diagnostic coarseSteps(double minutes, double waste) {
    return new Diagnostic(
        Code.COARSE_STEPS,
        Place.NONE,
        STEP,
        String.format(
            Locale.ROOT,
            "in whole steps the interval is %.1f minutes, which is outside the band and wastes"
                + " %.1f%%",
            minutes,
            100 * waste));
  }
}
