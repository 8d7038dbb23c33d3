package gpurisk.cli;

import gpurisk.analysis.Study;
import gpurisk.analysis.compare.Compare;
import gpurisk.reports.compare.CompareCasesReport;
import gpurisk.reports.compare.CompareReport;
import gpurisk.scenarios.Scenario;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.read.Source;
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
    Study study = flags.study(new Scenario(Source.open(scenario, console.in())));
    if (study.selection().option() != null) {
      throw new BadInput("--option", "compare runs every option, so leave this out");
    }
    Compare compare = new Compare(by, maximize);
    return allCases
        ? output.answer(console, study, () -> compare.inEveryCase(study), CompareCasesReport::of)
        : output.answer(console, study, () -> compare.of(study), CompareReport::of);
  }
}
