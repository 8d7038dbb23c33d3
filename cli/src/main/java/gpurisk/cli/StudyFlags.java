package gpurisk.cli;

import gpurisk.analysis.Settings;
import gpurisk.analysis.Study;
import gpurisk.engine.run.Workers;
import gpurisk.scenarios.Limits;
import gpurisk.scenarios.Scenario;
import gpurisk.scenarios.Selection;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.problem.Spelling;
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
  Study study(Scenario scenario) {
    return study(scenario, settings -> settings);
  }

  /** As {@link #study(Scenario)}, for a command with defaults of its own. */
  Study study(Scenario scenario, UnaryOperator<Settings> defaults) {
    Problems problems = new Problems();
    Settings settings = defaults.apply(Settings.of(scenario, problems));
    settings =
        trials == null
            ? settings
            : settings.withTrials(Settings.trials(trials, Place.of("--trials")));
    settings = seed == null ? settings : settings.withSeed(Settings.seed(seed, Place.of("--seed")));
    settings =
        sampler == null
            ? settings
            : settings.withSampling(Settings.sampling(sampler, Place.of("--sampler")));
    Study study = new Study(scenario, selection(), settings, new Workers(threads()));
    if (!problems.isEmpty()) {
      try {
        scenario.plan(study.selection());
      } catch (BadInput others) {
        problems.addAll(others.problems());
      }
      throw problems.refusal();
    }
    return study;
  }

  /** Adds the percentiles in a list such as 2.5,97.5. */
  static Settings withPercentiles(Settings settings, List<String> percents) {
    for (String text : percents) {
      double percent = Numbers.parse(text.strip().replaceAll("^[pP]|%$", "")).orElse(-1);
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

  private Selection selection() {
    Selection selection = new Selection(option, caseName, List.of());
    for (String set : sets) {
      int equals = set.indexOf('=');
      if (equals < 1) {
        throw new BadInput(
            "--set",
            "found "
                + Spelling.quoted(set)
                + ", but it must be PATH=FORMULA, as in 'demand.utilization=60%'");
      }
      selection = selection.with("--set", set.substring(0, equals), set.substring(equals + 1));
    }
    return selection;
  }

  private int threads() {
    if (threads != null && (threads < 1 || threads > Limits.THREADS)) {
      throw new BadInput(
          "--threads", "found " + threads + ", but it must be from 1 to " + Limits.THREADS);
    }
    return threads == null ? Cores.allowed() : threads;
  }
}
