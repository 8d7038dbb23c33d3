package gpurisk.api;

import gpurisk.analysis.optimize.Optimizer;
import gpurisk.analysis.optimize.SearchArguments;
import gpurisk.analysis.trials.Sampling;
import gpurisk.engine.run.Workers;
import java.util.function.Supplier;

/**
 * Asks for the values of some inputs that give the best result, on 65,536 Sobol trials unless the
 * simulation says otherwise. The scenario's {@code optimize} section supplies the axes and the
 * objective where none are given here, and its conditions hold as well as these.
 */
public final class OptimizeRequest extends Request<OptimizeResult> {
  private final Simulation simulation;
  private final SearchArguments arguments;

  private OptimizeRequest(Simulation simulation, SearchArguments arguments) {
    super(simulation.threads());
    this.simulation = simulation;
    this.arguments = arguments;
  }

  /** Returns the request for the most mean gain, or a training run's least mean cost. */
  public static OptimizeRequest of(Simulation simulation) {
    return new OptimizeRequest(simulation, SearchArguments.NONE);
  }

  /**
   * Returns a copy with one more thing to choose, written as for {@link SweepRequest#varying} or as
   * {@code PATH=LOW..HIGH}.
   *
   * @throws InvalidInputException if it is anything else
   */
  public OptimizeRequest varying(String axis) {
    return with(() -> arguments.varying(axis));
  }

  /**
   * Returns a copy that seeks the highest value of a number in a run's JSON, such as {@code
   * outputs.npv.p10}.
   */
  public OptimizeRequest maximizing(String path) {
    return with(() -> arguments.seeking(path, true));
  }

  /** Returns a copy that seeks the lowest. */
  public OptimizeRequest minimizing(String path) {
    return with(() -> arguments.seeking(path, false));
  }

  /**
   * Returns a copy with one more condition, such as {@code payback.probability >= 80%}.
   *
   * @throws InvalidInputException unless it is a path in a run's JSON, a comparison and a number
   */
  public OptimizeRequest subjectTo(String condition) {
    return with(() -> arguments.subjectTo(condition));
  }

  @Override
  OptimizeResult answer(Workers workers) {
    return new OptimizeResult(
        Optimizer.of(
            simulation.evaluator(
                workers,
                settings ->
                    settings.withTrials(Optimizer.USUAL_TRIALS).withSampling(Sampling.SOBOL)),
            arguments));
  }

  private OptimizeRequest with(Supplier<SearchArguments> changed) {
    return new OptimizeRequest(simulation, InvalidInputException.translating(changed));
  }
}
