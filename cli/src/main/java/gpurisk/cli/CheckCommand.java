package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.check.ScenarioCheck;
import gpurisk.reports.check.CheckReport;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.ScenarioText;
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
  @Parameters(paramLabel = "SCENARIO", description = StudyFlags.SCENARIO_HELP)
  private String scenario = "";

  @Mixin private StudyFlags flags = new StudyFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Evaluator evaluator =
        flags.evaluator(
            new LoadedScenario(ScenarioText.open(scenario, console.in())),
            settings -> settings.withTrials(ScenarioCheck.TRIALS));
    return output.answer(console, evaluator, () -> ScenarioCheck.of(evaluator), CheckReport::of);
  }
}
