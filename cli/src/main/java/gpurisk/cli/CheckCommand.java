package gpurisk.cli;

import gpurisk.api.CheckRequest;
import gpurisk.api.Scenario;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Validate a scenario; show its inputs and what it leaves out.",
    footer = {
      "",
      "Examples:",
      "  gpurisk check mine.yaml",
      "  gpurisk check h100-cluster --case dear_power --format json"
    })
final class CheckCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Scenario opened = flags.scenario(scenario, console);
    return output.answer(console, opened::files, CheckRequest.of(flags.simulation(opened)));
  }
}
