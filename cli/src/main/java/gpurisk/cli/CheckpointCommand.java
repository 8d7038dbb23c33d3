package gpurisk.cli;

import gpurisk.api.CheckpointRequest;
import gpurisk.api.Scenario;
import gpurisk.problems.Parameter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = {
      "Say how often to checkpoint, from flags or a scenario.",
      "Each flag that describes the job takes a formula. With a scenario, it overrides that key."
    },
    modelTransformer = CheckpointCommand.JobFlags.class,
    footer = {
      "",
      "Examples:",
      "  gpurisk checkpoint --job-mtbf-hours 6 --stall-seconds 30 --step-seconds 4",
      "  gpurisk checkpoint --gpus 16384 --stall-seconds 30 --restart-minutes 5 \\",
      "    --gpu-mtbf-hours 'lognormal(p10=30k, p90=80k)' --interval-minutes 60",
      "  gpurisk checkpoint train-70b"
    })
final class CheckpointCommand implements Action {
  @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private @Nullable String scenario;

  @Spec private CommandSpec spec = CommandSpec.create();
  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Scenario opened =
        scenario == null
            ? flags.overriding(Scenario.blankJob())
            : flags.scenario(scenario, console);
    CheckpointRequest request = CheckpointRequest.of(flags.simulation(opened));
    for (String name : CheckpointRequest.parameters().keySet()) {
      String formula = spec.findOption(new Parameter(name).toString()).getValue();
      request = formula == null ? request : request.with(name, formula);
    }
    return output.answer(console, opened::files, request);
  }

  /** Adds a flag for each of the request's parameters. */
  static final class JobFlags implements CommandLine.IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      CheckpointRequest.parameters()
          .forEach(
              (name, help) ->
                  spec.addOption(
                      CommandLine.Model.OptionSpec.builder(new Parameter(name).toString())
                          .type(String.class)
                          .paramLabel(name.endsWith("-file") ? "FILE" : "X")
                          .description(help)
                          .build()));
      return spec;
    }
  }
}
