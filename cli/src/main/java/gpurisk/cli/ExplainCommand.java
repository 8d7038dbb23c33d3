package gpurisk.cli;

import gpurisk.api.ExplainRequest;
import gpurisk.api.Scenario;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show what the bad trials have in common.",
    footer = {
      "",
      "Examples:",
      "  gpurisk explain h100-cluster",
      "  gpurisk explain h100-cluster --where 'payback_month > 36' --out slow.html"
    })
final class ExplainCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--where",
      paramLabel = "TEST",
      description =
          "A formula that picks the trials (default: a gain below 0, or else the costliest tenth).")
  private @Nullable String where;

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Scenario opened = flags.scenario(scenario, console);
    ExplainRequest request = ExplainRequest.of(flags.simulation(opened));
    return output.answer(console, opened::files, where == null ? request : request.where(where));
  }
}
