package gpurisk.cli;

import gpurisk.api.LedgerRequest;
import gpurisk.api.Scenario;
import gpurisk.problems.Code;
import gpurisk.problems.Limits;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show one future month by month, or failure by failure, to audit.",
    footer = {
      "",
      "Without --trial or --at it is the single guess: every input at its median.",
      "",
      "Examples:",
      "  gpurisk ledger h100-server",
      "  gpurisk ledger h100-cluster --at p10 --out ledger.xlsx",
      "  gpurisk ledger train-70b --trial 17 --format json"
    })
final class LedgerCommand implements Action {
  /** JSON spells P2.5 as p2_5. */
  private static final Pattern PERCENTILE = Pattern.compile("[pP](\\d+(?:[._]\\d+)?)");

  @Parameters(paramLabel = "SCENARIO", description = SimulationFlags.SCENARIO_HELP)
  private String scenario = "";

  @Option(
      names = "--trial",
      paramLabel = "N",
      description = "The trial in row N of --samples, given the same flags.")
  private @Nullable String trial;

  @Option(
      names = "--at",
      paramLabel = "PERCENTILE",
      description = "The trial nearest this percentile of the gain, or else the cost, such as p10.")
  private @Nullable String at;

  @Mixin private SimulationFlags flags = new SimulationFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    if (trial != null && at != null) {
      throw Parameter.AT.refuse(
          Code.CONFLICTING_ARGUMENTS, "can't be given with " + Parameter.TRIAL + "; keep one");
    }
    Scenario opened = flags.scenario(scenario, console);
    LedgerRequest request = LedgerRequest.of(flags.simulation(opened));
    request = trial == null ? request : request.withTrial(number(trial));
    request = at == null ? request : request.atPercentile(percent(at));
    return output.answer(console, opened::files, request);
  }

  private static long number(String text) {
    double number = NumberGrammar.parse(text).orElse(0.5);
    if (number != Math.rint(number) || Math.abs(number) > Limits.TRIALS) {
      throw Parameter.TRIAL.mustBe("a trial's number in the run, such as 17", text);
    }
    return (long) number;
  }

  private static double percent(String text) {
    Matcher percentile = PERCENTILE.matcher(text.strip());
    if (!percentile.matches()) {
      throw Parameter.AT.mustBe("a percentile from p0 to p100, such as p10", text);
    }
    return Double.parseDouble(percentile.group(1).replace('_', '.'));
  }
}
