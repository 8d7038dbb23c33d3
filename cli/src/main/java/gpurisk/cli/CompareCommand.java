package gpurisk.cli;

import gpurisk.api.CompareRequest;
import gpurisk.api.Scenario;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Rank a scenario's options, and not going ahead, on the same trials.",
    footer = {
      "",
      "Examples:",
      "  gpurisk compare h100-server",
      "  gpurisk compare h100-server --all-cases",
      "  gpurisk compare h100-server --baseline rent --worth-learning",
      "  gpurisk compare lease-512 --by npv --maximize"
    })
final class CompareCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--by",
      paramLabel = "OUTPUT",
      description = "Rank by this output (default: present_cost, tco or total_cost).")
  private @Nullable String by;

  @Option(names = "--maximize", description = "Rank the highest mean first.")
  private boolean maximize;

  @Option(
      names = "--baseline",
      paramLabel = "NAME",
      description = "Give each option's saving over this one, rent, do_nothing or as_written.")
  private @Nullable String baseline;

  @Option(
      names = "--worth-learning",
      description = "Find what it is worth to learn each input before choosing.")
  private boolean worthLearning;

  @Option(names = "--all-cases", description = "Rank them in the base and in every case.")
  private boolean allCases;

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Scenario opened = flags.scenario(scenario, console);
    CompareRequest request = CompareRequest.of(flags.simulation(opened));
    request = by == null ? request : request.by(by);
    request = maximize ? request.maximizing() : request;
    request = baseline == null ? request : request.withBaseline(baseline);
    request = worthLearning ? request.withWorthLearning() : request;
    return output.answer(console, opened::files, allCases ? request.inEveryCase() : request);
  }
}
