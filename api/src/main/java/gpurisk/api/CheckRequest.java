package gpurisk.api;

import gpurisk.analysis.check.ScenarioCheck;
import gpurisk.engine.run.Workers;

/** Asks whether a scenario is valid under each option and case, and what its inputs mean. */
public final class CheckRequest extends Request<CheckResult> {
  private final Simulation simulation;

  private CheckRequest(Simulation simulation) {
    super(simulation.threads());
    this.simulation = simulation;
  }

  /** Returns the request. It runs 65,536 trials, unless the simulation's were chosen. */
  public static CheckRequest of(Simulation simulation) {
    return new CheckRequest(simulation);
  }

  @Override
  CheckResult answer(Workers workers) {
    return new CheckResult(
        ScenarioCheck.of(
            simulation.evaluator(workers, usual -> usual.withTrials(ScenarioCheck.TRIALS))));
  }
}
