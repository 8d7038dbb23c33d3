package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.compare.OptionComparison;
import gpurisk.problems.BadInput;
import gpurisk.reports.compare.CompareCasesReport;
import gpurisk.reports.compare.CompareReport;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.ScenarioText;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Rank a scenario's options, and renting, on the same trials.",
    footer = {
      "",
      "Examples:",
      "  gpurisk compare h100-server",
      "  gpurisk compare h100-server --all-cases",
      "  gpurisk compare lease-512 --by npv --maximize"
    })
final class CompareCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = StudyFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--by",
      paramLabel = "OUTPUT",
      description = "Rank by this output (default: present_cost, tco or total_cost).")
  private @Nullable String by;

  @Option(names = "--maximize", description = "Rank the highest mean first.")
  private boolean maximize;

  @Option(names = "--all-cases", description = "Rank them in the base and in every case.")
  private boolean allCases;

  @Mixin private StudyFlags flags = new StudyFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Evaluator evaluator =
        flags.evaluator(new LoadedScenario(ScenarioText.open(scenario, console.in())));
    if (evaluator.overrides().option() != null) {
      throw new BadInput("--option", "compare runs every option, so leave this out");
    }
    OptionComparison compare = new OptionComparison(by, maximize);
    return allCases
        ? output.answer(
            console, evaluator, () -> compare.inEveryCase(evaluator), CompareCasesReport::of)
        : output.answer(console, evaluator, () -> compare.of(evaluator), CompareReport::of);
  }
}
