package gpurisk.cli;

import gpurisk.api.BreakevenRequest;
import gpurisk.api.Scenario;
import gpurisk.problems.Parameter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Find the value of one input at which a condition turns true.",
    footer = {
      "",
      "Examples:",
      "  gpurisk breakeven h100-cluster --vary steady_utilization",
      "  gpurisk breakeven h100-cluster --vary rental_price --between 1,8 \\",
      "      --until 'payback.probability >= 80%%'"
    })
final class BreakevenCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--vary",
      paramLabel = "PATH",
      required = true,
      description = "The variable or field to hold at a constant.")
  private String path = "";

  @Option(
      names = "--until",
      paramLabel = "CONDITION",
      description = "A test of a run's JSON result (default: outputs.npv.mean >= 0).")
  private @Nullable String until;

  @Option(
      names = "--between",
      paramLabel = "LOW,HIGH",
      description = "Where to look (default: every value that the scenario can take).")
  private @Nullable String between;

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Scenario opened = flags.scenario(scenario, console);
    BreakevenRequest request = BreakevenRequest.of(flags.simulation(opened), path);
    request = until == null ? request : request.until(until);
    if (between != null) {
      String[] ends = between.split(",", -1);
      if (ends.length != 2) {
        throw Parameter.BETWEEN.mustBe(
            "two numbers, the lower first, as in 40%,90% or 150k,400k", between);
      }
      request =
          request.between(
              NumberFlag.read(Parameter.BETWEEN, ends[0], "40%"),
              NumberFlag.read(Parameter.BETWEEN, ends[1], "90%"));
    }
    return output.answer(console, opened::files, request);
  }
}
