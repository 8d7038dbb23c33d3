package gpurisk.analysis;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Walks;
import gpurisk.engine.run.Samples;
import gpurisk.engine.run.Simulation;
import gpurisk.engine.run.TrialFault;
import gpurisk.engine.tally.Summary;
import gpurisk.engine.tally.Totals;
import gpurisk.models.Output;
import gpurisk.models.Stop;
import gpurisk.scenarios.Assumption;
import gpurisk.scenarios.Guard;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** A simulation that holds a scenario's fields to their ranges, and names what goes wrong. */
public final class Trials {
  /** A field clamped in more than this share of trials is refused. */
  private static final double MOST_CLAMPED = 0.01;

  private final Study study;
  private final List<Plan> plans;
  private final List<Output> outputs;
  private final List<Stop> stops;
  private final List<Guard> faulting = new ArrayList<>();
  private final List<Guard> clamping = new ArrayList<>();
  private final Simulation simulation;
  private long first;
  private long done;

  /** Prepares to tally outputs that come from these plans, which share one graph. */
  public Trials(Study study, List<Plan> plans, List<Output> outputs) {
    this.study = study;
    this.plans = plans;
    this.outputs = outputs;
    stops = plans.stream().flatMap(plan -> plan.equations().stops().stream()).toList();
    for (Guard guard : plans.stream().flatMap(plan -> plan.guards().stream()).distinct().toList()) {
      if (!guard.fault().is(0)) {
        faulting.add(guard);
      }
      if (!guard.clamped().is(0)) {
        clamping.add(guard);
      }
    }
    simulation =
        new Simulation(
            outputs.stream().map(Output::value).toList(),
            Stream.concat(stops.stream().map(Stop::when), faulting.stream().map(Guard::fault))
                .toList(),
            clamping.stream().map(Guard::clamped).toList(),
            study.sampler(),
            study.settings().trials(),
            study.workers());
  }

  /** Runs all of a study's trials. */
  public static Trials runAll(Study study, List<Plan> plans, List<Output> outputs) {
    long count = study.settings().trials();
    Trials trials = new Trials(study, plans, outputs);
    trials.start(0, count);
    trials.runTo(count);
    trials.clampWarnings(MOST_CLAMPED);
    return trials;
  }

  /**
   * Prepares to run the trials from {@code from} up to {@code to}. Every part of a run first looks
   * at the same early trials: if they are clamped at three times the limit, the verdict is certain
   * already, and a long run needn't wait for it.
   */
  public void start(long from, long to) {
    if (!clamping.isEmpty() && study.settings().trials() > Simulation.PILOT) {
      runTo(Simulation.PILOT);
      clampWarnings(3 * MOST_CLAMPED);
    }
    if (from > 0 || to < done) {
      simulation.clear();
      first = from;
      done = from;
    }
  }

  /**
   * In place of {@link #start}, takes up the trials from {@code from} to {@code reached}.
   *
   * @throws IllegalArgumentException if they are not this study's
   */
  public void resume(long from, long reached, List<Totals> totals, Map<String, Long> clamped) {
    simulation.restore(
        totals,
        clamping.stream().mapToLong(guard -> clamped.getOrDefault(guard.path(), 0L)).toArray());
    first = from;
    done = reached;
  }

  /** Runs the trials from those done so far up to this number. */
  public void runTo(long count) {
    runTo(count, () -> false);
  }

  /** As {@link #runTo(long)}, but asks after each block whether to stop. Tells if it got there. */
  public boolean runTo(long count, BooleanSupplier stop) {
    try {
      done = simulation.run(done, count, stop);
      return done == count;
    } catch (TrialFault fault) {
      throw explain(fault);
    }
  }

  public Summary summary(int output) {
    return simulation.summary(output);
  }

  /** Returns how many trials have been tallied. */
  public long count() {
    return done - first;
  }

  public Totals totals(int output) {
    return simulation.totals(output);
  }

  /** Returns, by path, the number of trials in which each field was clamped. */
  public Map<String, Long> clamped() {
    Map<String, Long> counts = new TreeMap<>();
    for (int i = 0; i < clamping.size(); i++) {
      counts.put(clamping.get(i).path(), simulation.count(i));
    }
    return counts;
  }

  /** As {@link #warnings()}, for trials that were run elsewhere. */
  public static List<Problem> warnings(Plan plan, Map<String, Long> clamped, long trials) {
    List<Guard> guards = plan.guards().stream().distinct().toList();
    List<Problem> warnings = new ArrayList<>(plan.warnings().stream().distinct().toList());
    warnings.addAll(
        clampWarnings(
            guards, i -> clamped.getOrDefault(guards.get(i).path(), 0L), trials, MOST_CLAMPED));
    return warnings;
  }

  /**
   * Returns the plans' warnings, then one for each field that was clamped.
   *
   * @throws BadInput if one was clamped too often
   */
  public List<Problem> warnings() {
    List<Problem> warnings =
        new ArrayList<>(
            plans.stream().flatMap(plan -> plan.warnings().stream()).distinct().toList());
    warnings.addAll(clampWarnings(MOST_CLAMPED));
    return warnings;
  }

  private List<Problem> clampWarnings(double limit) {
    return clampWarnings(clamping, simulation::count, count(), limit);
  }

  private static List<Problem> clampWarnings(
      List<Guard> clamping, IntToLongFunction counts, long done, double limit) {
    List<Problem> warnings = new ArrayList<>();
    List<Problem> refusals = new ArrayList<>();
    for (int i = 0; i < clamping.size(); i++) {
      Guard guard = clamping.get(i);
      long count = counts.applyAsLong(i);
      String found =
          "must be "
              + guard.range().inWords(guard.unit())
              + ", but was outside that in "
              + Numbers.grouped(count)
              + " of "
              + Numbers.grouped(done)
              + " trials";
      if (count > limit * done) {
        refusals.add(
            new Problem(
                guard.place(), guard.path(), found + ", which is over 1%. " + truncation(guard)));
      } else if (count > 0) {
        warnings.add(
            new Problem(
                guard.place(), guard.path(), found + "; those took the nearest value allowed"));
      }
    }
    if (!refusals.isEmpty()) {
      throw new BadInput(refusals);
    }
    return warnings;
  }

  private static String truncation(Guard guard) {
    double low = guard.range().low();
    double high = guard.range().high();
    return "Narrow its distribution, or wrap it in truncate(..."
        + (Double.isFinite(low) ? ", min=" + Numbers.show(low) : "")
        + (Double.isFinite(high) ? ", max=" + Numbers.show(high) : "")
        + ")";
  }

  private BadInput explain(TrialFault fault) {
    String when = " in trial " + (fault.trial() + 1);
    if (fault.index() < stops.size()) {
      Stop stop = stops.get(fault.index());
      String message = stop.reason().of(fault.trial() + 1, inTrial(stop.evidence(), fault.trial()));
      return new BadInput(place(stop.path()), stop.path(), message);
    }
    int index = fault.index() - stops.size();
    if (index >= faulting.size()) {
      Output output = outputs.get(index - faulting.size());
      String path = "outputs." + output.name();
      return new BadInput(place(path), path, notANumber(when, output.value(), fault.trial()));
    }
    Guard guard = faulting.get(index);
    double[] ends = inTrial(List.of(guard.lowest(), guard.highest()), fault.trial());
    double value =
        !guard.range().lowInclusive() && ends[0] <= guard.range().low() ? ends[0] : ends[1];
    return new BadInput(
        guard.place(),
        guard.path(),
        Double.isNaN(value)
            ? notANumber(when, guard.lowest(), fault.trial())
            : "is "
                + Numbers.show(value)
                + when
                + ", but it must be "
                + guard.range().inWords(guard.unit())
                + ". "
                + (Double.isFinite(value) ? truncation(guard) : "Look for a division by 0"));
  }

  private Place place(String path) {
    return plans
        .getFirst()
        .assumption(path)
        .map(Assumption::place)
        .orElse(Place.of(study.scenario().sources().getFirst().name()));
  }

  private String notANumber(String when, Expr value, long trial) {
    Set<Expr> used = new HashSet<>(Walks.inOrder(List.of(value)));
    List<Assumption> inputs =
        plans.getFirst().uncertainInputs().stream()
            .filter(
                input ->
                    used.contains(input.value())
                        && !input.value().monthly()
                        && !input.value().equals(value))
            .limit(6)
            .toList();
    double[] values = inTrial(inputs.stream().map(Assumption::value).toList(), trial);
    StringBuilder message = new StringBuilder("is not a number" + when);
    for (int i = 0; i < values.length; i++) {
      message
          .append(i == 0 ? ", where " : ", ")
          .append(inputs.get(i).path())
          .append(" is ")
          .append(Numbers.show(values[i]));
    }
    return message
        + ". Look for 0/0, the root or logarithm of a negative, or an argument that its function"
        + " can't take; if() or truncate() can rule it out";
  }

  private double[] inTrial(List<Expr> values, long trial) {
    return Arrays.stream(Samples.of(values, study.sampler(), trial, 1, study.workers()))
        .mapToDouble(one -> one[0])
        .toArray();
  }
}
