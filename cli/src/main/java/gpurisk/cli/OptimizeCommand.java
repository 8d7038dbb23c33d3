package gpurisk.cli;

import gpurisk.api.OptimizeRequest;
import gpurisk.api.Scenario;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Find the values that give the best result (65,536 trials by default).",
    footer = {
      "",
      "Examples:",
      "  gpurisk optimize enterprise-fleet",
      "  gpurisk optimize inference-service --vary gpus=64..512:step=8 \\",
      "    --subject-to 'outputs.npv.p10 >= 0'"
    })
final class OptimizeCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--vary",
      paramLabel = "PATH=VALUES",
      description =
          "a,b,c, LOW..HIGH:COUNT, LOW..HIGH:step=S, or LOW..HIGH for any number between. Up to 10"
              + " (default: the scenario's).")
  private List<String> axes = new ArrayList<>();

  @Option(
      names = "--maximize",
      paramLabel = "PATH",
      description = "A number in a run's JSON result (default: the mean gain).")
  private @Nullable String maximize;

  @Option(
      names = "--minimize",
      paramLabel = "PATH",
      description = "Likewise (default for a training run: its mean cost).")
  private @Nullable String minimize;

  @Option(
      names = "--subject-to",
      paramLabel = "CONDITION",
      description =
          "A test of a run's JSON result, beside any in the scenario. May be repeated. Exit with 3"
              + " if no candidate passes.")
  private List<String> conditions = new ArrayList<>();

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    if (maximize != null && minimize != null) {
      throw Parameter.MINIMIZE.refuse(
          Code.CONFLICTING_ARGUMENTS,
          "can't be given with --maximize; keep one, and make the other a --subject-to");
    }
    Scenario opened = flags.scenario(scenario, console);
    OptimizeRequest request = OptimizeRequest.of(flags.simulation(opened));
    for (String axis : axes) {
      request = request.varying(axis);
    }
    for (String condition : conditions) {
      request = request.subjectTo(condition);
    }
    request = maximize == null ? request : request.maximizing(maximize);
    request = minimize == null ? request : request.minimizing(minimize);
    return output.answer(console, opened::files, request);
  }
}
