package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.sensitivity.SensitivityAnalysis;
import gpurisk.reports.sensitivity.SensitivityReport;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.ScenarioText;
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
  @Parameters(paramLabel = "SCENARIO", description = StudyFlags.SCENARIO_HELP)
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

  @Mixin private StudyFlags flags = new StudyFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Evaluator evaluator =
        flags.evaluator(new LoadedScenario(ScenarioText.open(scenario, console.in())));
    return output.answer(
        console,
        evaluator,
        () -> new SensitivityAnalysis(name, decide).of(evaluator),
        SensitivityReport::of);
  }
}
