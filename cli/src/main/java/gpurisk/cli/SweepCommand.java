package gpurisk.cli;

import gpurisk.api.Scenario;
import gpurisk.api.SweepRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Run a scenario at every point of a grid of values.",
    footer = {
      "",
      "Examples:",
      "  gpurisk sweep h100-cluster --vary discount_rate=6%%..14%%:5 --format csv",
      "  gpurisk sweep h100-cluster --trials 100k --out payback.html \\",
      "    --vary steady_utilization=40%%..90%%:6 --vary rental_price=2,2.5,3,3.5"
    })
final class SweepCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--vary",
      required = true,
      paramLabel = "PATH=VALUES",
      description =
          "a,b,c, LOW..HIGH:COUNT or LOW..HIGH:step=S. May be repeated; the last changes fastest.")
  private List<String> axes = new ArrayList<>();

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();
  @Mixin private BatchFlags batch = new BatchFlags();

  @Override
  public int run(Console console) throws IOException {
    Scenario opened = flags.scenario(scenario, console);
    SweepRequest request = SweepRequest.of(flags.simulation(opened), axes.getFirst());
    for (String axis : axes.subList(1, axes.size())) {
      request = request.varying(axis);
    }
    request = batch.state().map(request::withState).orElse(request);
    request = console.remote() == null ? request : request.withRemoteRunner(console.remote());
    return batch.answer(console, opened, request, request::shard, output, false);
  }
}
