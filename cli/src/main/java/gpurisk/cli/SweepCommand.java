package gpurisk.cli;

import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.ScenarioText;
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
  @Parameters(paramLabel = "SCENARIO", description = StudyFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--vary",
      required = true,
      paramLabel = "PATH=VALUES",
      description = "a,b,c or LOW..HIGH:COUNT. May be repeated; the last changes fastest.")
  private List<String> axes = new ArrayList<>();

  @Mixin private StudyFlags flags = new StudyFlags();
  @Mixin private OutputFlags output = new OutputFlags();
  @Mixin private BatchFlags batch = new BatchFlags();

  @Override
  public int run(Console console) throws IOException {
    return batch.run(
        console,
        flags.evaluator(new LoadedScenario(ScenarioText.open(scenario, console.in()))),
        axes.stream().map(SweepAxis::parse).toList(),
        output,
        new PaperFlags());
  }
}
