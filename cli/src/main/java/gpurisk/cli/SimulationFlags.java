package gpurisk.cli;

import gpurisk.api.Scenario;
import gpurisk.api.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which variant of a scenario to run, and how. */
final class SimulationFlags {
  static final String SCENARIO_HELP = "A file, - for standard input, or a bundled scenario's name.";

  @Option(
      names = "--set",
      paramLabel = "PATH=FORMULA",
      description = "Override a field or variable. May be repeated.")
  private List<String> sets = new ArrayList<>();

  @Option(
      names = "--option",
      paramLabel = "NAME",
      description = "Apply one of the scenario's options.")
  private @Nullable String option;

  @Option(names = "--case", paramLabel = "NAME", description = "Apply one of the scenario's cases.")
  private @Nullable String caseName;

  @Option(
      names = "--trials",
      paramLabel = "N",
      description = "How many trials, such as 10M or 1e7.")
  private @Nullable String trials;

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the random draws (default 1).")
  private @Nullable String seed;

  @Option(
      names = "--sampler",
      paramLabel = "NAME",
      description =
          "random, lhs or sobol, which needs the fewest trials. The default is random, but sobol"
              + " for optimize.")
  private @Nullable String sampler;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many to use (default: the cores allowed). The result is the same.")
  private @Nullable Integer threads;

  /** Opens the scenario that a user named, with the overrides that the flags ask for. */
  Scenario scenario(String name, Console console) {
    return overriding(Scenario.open(name, console.in()));
  }

  Scenario overriding(Scenario base) {
    Scenario scenario = base;
    for (String set : sets) {
      scenario = scenario.withOverride(set);
    }
    scenario = option == null ? scenario : scenario.withOption(option);
    return caseName == null ? scenario : scenario.withCase(caseName);
  }

  boolean namesSampler() {
    return sampler != null;
  }

  Simulation simulation(Scenario scenario) {
    Simulation simulation =
        Simulation.of(scenario).withThreads(threads == null ? Cores.allowed() : threads);
    simulation = trials == null ? simulation : simulation.with("trials", trials);
    simulation = seed == null ? simulation : simulation.with("seed", seed);
    return sampler == null ? simulation : simulation.with("sampler", sampler);
  }
}
