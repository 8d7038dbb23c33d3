package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Limits;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Place;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.Overrides;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which variant of a scenario to run, and how. */
final class StudyFlags {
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
      description = "random (the default), lhs or sobol.")
  private @Nullable String sampler;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many to use (default: the cores allowed). The result is the same.")
  private @Nullable Integer threads;

  /** Returns the study that the flags ask for. */
  Evaluator evaluator(LoadedScenario scenario) {
    return evaluator(scenario, settings -> settings);
  }

  /** As {@link #evaluator(Scenario)}, for a command with defaults of its own. */
  Evaluator evaluator(LoadedScenario scenario, UnaryOperator<RunSettings> defaults) {
    Diagnostics problems = new Diagnostics();
    RunSettings settings = defaults.apply(RunSettings.of(scenario, problems));
    settings =
        trials == null
            ? settings
            : settings.withTrials(RunSettings.trials(trials, Place.of("--trials")));
    settings =
        seed == null ? settings : settings.withSeed(RunSettings.seed(seed, Place.of("--seed")));
    settings =
        sampler == null
            ? settings
            : settings.withSampling(RunSettings.sampling(sampler, Place.of("--sampler")));
    Evaluator evaluator = new Evaluator(scenario, overrides(), settings, new Workers(threads()));
    if (!problems.isEmpty()) {
      try {
        scenario.plan(evaluator.overrides());
      } catch (BadInput others) {
        problems.addAll(others.problems());
      }
      throw problems.refusal();
    }
    return evaluator;
  }

  /** Adds the percentiles in a list such as 2.5,97.5. */
  static RunSettings withPercentiles(RunSettings settings, List<String> percents) {
    for (String text : percents) {
      double percent = NumberGrammar.parse(text.strip().replaceAll("^[pP]|%$", "")).orElse(-1);
      if (!(percent > 0 && percent < 100)) {
        throw new BadInput(
            "--percentiles",
            "found "
                + Spelling.quoted(text)
                + ", but each must be above 0 and below 100, as in 2.5,97.5");
      }
      settings = settings.plusPercentile(percent);
    }
    return settings;
  }

  private Overrides overrides() {
    Overrides overrides = new Overrides(option, caseName, List.of());
    for (String set : sets) {
      int equals = set.indexOf('=');
      if (equals < 1) {
        throw new BadInput(
            "--set",
            "found "
                + Spelling.quoted(set)
                + ", but it must be PATH=FORMULA, as in 'demand.utilization=60%'");
      }
      overrides = overrides.with("--set", set.substring(0, equals), set.substring(equals + 1));
    }
    return overrides;
  }

  private int threads() {
    if (threads != null && (threads < 1 || threads > Limits.THREADS)) {
      throw new BadInput(
          "--threads", "found " + threads + ", but it must be from 1 to " + Limits.THREADS);
    }
    return threads == null ? Cores.allowed() : threads;
  }
}
