package gpurisk.api;

import static java.util.Objects.requireNonNull;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.run.Run;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.analysis.trials.Sampling;
import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Limits;
import gpurisk.problems.Place;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * How to run a scenario. What is not chosen here comes from the scenario's {@code simulation}
 * section, or else is a million trials, seed 1 and {@link Sampler#RANDOM}.
 */
public final class Simulation {

  private final Scenario scenario;
  private final List<UnaryOperator<RunSettings>> choices;
  private final int threads;

  private Simulation(Scenario scenario, List<UnaryOperator<RunSettings>> choices, int threads) {
    this.scenario = scenario;
    this.choices = choices;
    this.threads = threads;
  }

  /** Returns a simulation with the defaults, on every core that the JVM is allowed. */
  public static Simulation of(Scenario scenario) {
    return new Simulation(
        requireNonNull(scenario), List.of(), Runtime.getRuntime().availableProcessors());
  }

  /**
   * Returns a copy with this many trials. Memory does not grow with them.
   *
   * @throws InvalidInputException unless there are from 2 to 10^12
   */
  public Simulation withTrials(long trials) {
    long checked =
        InvalidInputException.translating(
            () -> RunSettings.trials(Long.toString(trials), Place.of("")));
    return choosing(settings -> settings.withTrials(checked));
  }

  /** Returns a copy with other draws. Scenarios run with one seed share their luck. */
  public Simulation withSeed(long seed) {
    return choosing(settings -> settings.withSeed(seed));
  }

  /** Returns a copy with this sampler. */
  public Simulation withSampler(Sampler sampler) {
    Sampling sampling = Sampling.valueOf(sampler.name());
    return choosing(settings -> settings.withSampling(sampling));
  }

  /**
   * Returns a copy that uses at most this many threads. The result is the same on any number.
   *
   * @throws InvalidInputException unless there are from 1 to 4,096
   */
  public Simulation withThreads(int threads) {
    if (threads < 1 || threads > Limits.THREADS) {
      throw InvalidInputException.of(
          "", "found " + threads + ", but threads must be from 1 to " + Limits.THREADS);
    }
    return new Simulation(scenario, choices, threads);
  }

  /**
   * Runs the trials, and waits for them.
   *
   * @throws InvalidInputException with every mistake in the scenario, or with the first trial that
   *     gave an impossible value
   * @throws CancellationException if this thread is interrupted, which it then still is
   */
  public Result run() {
    try {
      return InvalidInputException.translating(() -> new Result(Run.of(evaluator())));
    } catch (IllegalStateException e) {
      if (e.getCause() instanceof InterruptedException) {
        throw new CancellationException("the run was interrupted");
      }
      throw e;
    }
  }

  Evaluator evaluator() {
    Diagnostics problems = new Diagnostics();
    RunSettings settings = RunSettings.of(scenario.loaded(), problems);
    for (UnaryOperator<RunSettings> choice : choices) {
      settings = choice.apply(settings);
    }
    if (!problems.isEmpty()) {
      try {
        scenario.loaded().plan(scenario.overrides());
      } catch (BadInput more) {
        problems.addAll(more.problems());
      }
    }
    problems.throwIfAny();
    return new Evaluator(scenario.loaded(), scenario.overrides(), settings, new Workers(threads));
  }

  private Simulation choosing(UnaryOperator<RunSettings> choice) {
    return new Simulation(
        scenario, Stream.concat(choices.stream(), Stream.of(choice)).toList(), threads);
  }
}
