package gpurisk.cli;

import gpurisk.api.Scenario;
import gpurisk.api.SensitivityRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show which inputs drive an output, and which are worth learning.",
    footer = {
      "",
      "Examples:",
      "  gpurisk sensitivity h100-cluster",
      "  gpurisk sensitivity h100-cluster --output tco --format json"
    })
final class SensitivityCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--output",
      paramLabel = "NAME",
      description = "The output to explain (default: npv, tco or total_cost).")
  private @Nullable String name;

  @Option(
      names = "--decide",
      description =
          "The output is the gain from going ahead: value learning each input, as for npv.")
  private boolean decide;

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Scenario opened = flags.scenario(scenario, console);
    SensitivityRequest request = SensitivityRequest.of(flags.simulation(opened));
    request = name == null ? request : request.withOutput(name);
    return output.answer(console, opened::files, decide ? request.deciding() : request);
  }
}
