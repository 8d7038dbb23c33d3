package gpurisk.api;

import gpurisk.engine.run.Workers;
import java.util.Map;
import java.util.Objects;

/**
 * Asks how often to checkpoint. Arguments describe the job over a scenario's own keys, or alone
 * over {@link Scenario#blankJob}.
 */
public final class CheckpointRequest extends Request<CheckpointResult> {
  private final Simulation simulation;
  private final JobArguments job;

  private CheckpointRequest(Simulation simulation, JobArguments job) {
    super(simulation.threads());
    this.simulation = simulation;
    this.job = job;
  }

  /** Returns the request with no arguments. */
  public static CheckpointRequest of(Simulation simulation) {
    return new CheckpointRequest(simulation, new JobArguments(Map.of()));
  }

  /** Returns the names that {@link #with} takes, each with what it means. */
  public static Map<String, String> parameters() {
    return JobArguments.help();
  }

  /**
   * Returns a copy with one more argument. A failure rate or a stall replaces its rivals in the
   * scenario.
   *
   * @param parameter such as {@code job-mtbf-hours} or {@code stall-seconds}
   * @throws InvalidInputException if it is not one of {@link #parameters}
   */
  public CheckpointRequest with(String parameter, String formula) {
    return new CheckpointRequest(simulation, job.with(parameter, Objects.requireNonNull(formula)));
  }

  @Override
  CheckpointResult answer(Workers workers) {
    return new CheckpointResult(job.advise(simulation.evaluator(workers)));
  }
}
