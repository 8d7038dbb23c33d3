package gpurisk.cli;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Evaluator;
import gpurisk.analysis.breakeven.BreakevenSearch;
import gpurisk.problems.BadInput;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Spelling;
import gpurisk.reports.breakeven.BreakevenReport;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.ScenarioText;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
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
  @Parameters(paramLabel = "SCENARIO", description = StudyFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--vary",
      paramLabel = "PATH",
      required = true,
      description = "The variable or field to hold at a constant.")
  private String path = "";

  @Option(
      names = BreakevenSearch.UNTIL,
      paramLabel = "CONDITION",
      description = "A test of a run's JSON result (default: outputs.npv.mean >= 0).")
  private @Nullable String until;

  @Option(
      names = BreakevenSearch.BETWEEN,
      paramLabel = "LOW,HIGH",
      description = "Where to look (default: every value that the scenario can take).")
  private @Nullable String between;

  @Mixin private StudyFlags flags = new StudyFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Evaluator evaluator =
        flags.evaluator(new LoadedScenario(ScenarioText.open(scenario, console.in())));
    BreakevenSearch breakeven =
        new BreakevenSearch(
            path,
            until == null ? BreakevenSearch.GAINS : Condition.parse(BreakevenSearch.UNTIL, until),
            between == null ? List.of() : ends(between));
    return output.answer(console, evaluator, () -> breakeven.of(evaluator), BreakevenReport::of);
  }

  private static List<Double> ends(String text) {
    List<Double> ends =
        Arrays.stream(text.split(",", -1))
            .map(end -> NumberGrammar.parse(end).orElse(Double.NaN))
            .toList();
    if (ends.size() != 2 || !(ends.getFirst() < ends.getLast())) {
      throw new BadInput(
          BreakevenSearch.BETWEEN,
          "found "
              + Spelling.quoted(text)
              + ", but it must be two numbers, the lower first, as in 40%,90% or 150k,400k");
    }
    return ends;
  }
}
