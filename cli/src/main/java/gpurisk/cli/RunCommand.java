package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.cases.EachCase;
import gpurisk.analysis.run.Run;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.run.StoppingRule;
import gpurisk.reports.cases.CasesReport;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.ScenarioText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Simulate a scenario (a million trials by default) and report.",
    footer = {
      "",
      "Examples:",
      "  gpurisk run h100-cluster",
      "  gpurisk run h100-cluster --all-cases",
      "  gpurisk run h100-cluster --case weak_demand --trials 10M --format json",
      "  gpurisk run mine.yaml --out result.json --require 'payback.probability >= 80%%'"
    })
final class RunCommand implements Action {
  @Parameters(paramLabel = "SCENARIO", description = StudyFlags.SCENARIO_HELP)
  private String scenario = "";

  @Mixin private StudyFlags flags = new StudyFlags();

  @Option(
      names = "--percentiles",
      split = ",",
      paramLabel = "P",
      description = "More percentiles, such as 2.5,97.5.")
  private List<String> percentiles = new ArrayList<>();

  @Option(
      names = "--precision",
      paramLabel = "SHARE",
      description =
          "Run until the errors are within this share of the P10 to P90 range, such as 0.1%%. Then"
              + " --trials is the limit.")
  private @Nullable String precision;

  @Option(names = "--all-cases", description = "Run the base and every case, and give a verdict.")
  private boolean allCases;

  @Mixin private OutputFlags output = new OutputFlags();
  @Mixin private BatchFlags batch = new BatchFlags();
  @Mixin private PaperFlags paper = new PaperFlags();

  @Override
  public int run(Console console) throws IOException {
    Evaluator evaluator =
        flags.evaluator(
            new LoadedScenario(ScenarioText.open(scenario, console.in())),
            settings ->
                StudyFlags.withPercentiles(
                    precision == null ? settings : settings.withTrials(StoppingRule.MOST_TRIALS),
                    percentiles));
    if (batch.given()) {
      return batch.run(console, evaluator, List.of(), output, paper);
    }
    Optional<StoppingRule> wanted = Optional.ofNullable(precision).map(StoppingRule::parse);
    Function<Evaluator, RunSummary> run = wanted.isPresent() ? wanted.get()::run : Run::of;
    if (allCases) {
      paper.refuseWith("--all-cases");
    }
    return allCases
        ? output.answer(
            console, evaluator, () -> new CaseRuns(EachCase.of(evaluator, run)), CasesReport::of)
        : paper.answer(console, evaluator, run, output);
  }
}
