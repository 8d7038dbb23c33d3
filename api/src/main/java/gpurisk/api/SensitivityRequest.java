package gpurisk.api;

import gpurisk.analysis.sensitivity.SensitivityAnalysis;
import gpurisk.engine.run.Workers;
import java.util.Objects;

/** Asks which inputs drive an output, and which are worth learning. It always samples at random. */
public final class SensitivityRequest extends Request<SensitivityResult> {
  private final Simulation simulation;
  private final SensitivityAnalysis analysis;

  private SensitivityRequest(Simulation simulation, SensitivityAnalysis analysis) {
    super(simulation.threads());
    this.simulation = simulation;
    this.analysis = analysis;
  }

  /** Returns the request to explain the gain, or else the total cost, or else the only output. */
  public static SensitivityRequest of(Simulation simulation) {
    return new SensitivityRequest(simulation, SensitivityAnalysis.USUAL);
  }

  /** Returns a copy that explains this output. */
  public SensitivityRequest withOutput(String output) {
    return new SensitivityRequest(
        simulation, new SensitivityAnalysis(Objects.requireNonNull(output), analysis.decide()));
  }

  /**
   * Returns a copy that takes the output for the gain from going ahead, and so values learning each
   * input.
   */
  public SensitivityRequest deciding() {
    return new SensitivityRequest(simulation, new SensitivityAnalysis(analysis.output(), true));
  }

  @Override
  SensitivityResult answer(Workers workers) {
    return new SensitivityResult(analysis.of(simulation.evaluator(workers)));
  }
}
