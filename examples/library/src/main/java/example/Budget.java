package example;

import gpurisk.api.InvalidInputException;
import gpurisk.api.Output;
import gpurisk.api.Result;
import gpurisk.api.Sampler;
import gpurisk.api.Scenario;
import gpurisk.api.Simulation;
import java.nio.file.Path;
import java.util.Locale;

/** Prints the budget that covers nine futures in ten, for a cluster scenario and each case. */
public final class Budget {
  private Budget() {}

  public static void main(String[] args) {
    try {
      Scenario scenario =
          args.length == 0 ? Scenario.bundled("h100-cluster") : Scenario.read(Path.of(args[0]));
      report("base", scenario);
      for (String name : scenario.cases()) {
        report(name, scenario.withCase(name));
      }
    } catch (InvalidInputException e) {
      e.problems().forEach(System.err::println);
      System.exit(2);
    }
  }

  private static void report(String name, Scenario scenario) {
    Result result = Simulation.of(scenario).withTrials(50_000).withSampler(Sampler.SOBOL).run();
    Output cost = result.output("tco");
    System.out.printf(
        Locale.ROOT, "%s: %,.0f +/- %,.0f", name, cost.percentile(90), cost.percentileError(90));
    result
        .payback()
        .ifPresent(
            payback ->
                System.out.printf(Locale.ROOT, ", pays back in %.0f%%", 100 * payback.probability()));
    System.out.println();
    result.warnings().forEach(System.err::println);
  }
}
