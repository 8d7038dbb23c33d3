package gpurisk.analysis;

import gpurisk.scenarios.Figures;
import gpurisk.scenarios.Limits;
import gpurisk.scenarios.Scenario;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.problem.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;

/**
 * What decides a result besides the scenario.
 *
 * @param percentiles those to report, ascending, from 0 to 100
 */
public record Settings(long trials, long seed, Sampling sampling, List<Double> percentiles) {
  public static final String VERSION = "1.0.0";
  public static final Settings DEFAULT =
      new Settings(
          1_000_000,
          1,
          Sampling.RANDOM,
          List.of(1.0, 5.0, 10.0, 25.0, 50.0, 70.0, 75.0, 80.0, 90.0, 95.0, 99.0));

  /** Returns the defaults, overlaid by a scenario's {@code simulation} section. */
  public static Settings of(Scenario scenario, Problems problems) {
    return new Settings(
        read(scenario, "trials", Settings::trials, problems).orElse(DEFAULT.trials),
        read(scenario, "seed", Settings::seed, problems).orElse(DEFAULT.seed),
        read(scenario, "sampler", Settings::sampling, problems).orElse(DEFAULT.sampling),
        DEFAULT.percentiles);
  }

  public static long trials(String text, Place place) {
    double trials = Numbers.parse(text).orElse(0);
    if (trials < 2 || trials > Limits.TRIALS || trials != Math.rint(trials)) {
      throw new BadInput(
          place,
          "",
          "found "
              + Spelling.quoted(text)
              + ", but trials must be a whole number, such as 10M, from 2 to the limit of 10^12");
    }
    return (long) trials;
  }

  public static long seed(String text, Place place) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      double seed = Numbers.parse(text).orElse(0.5);
      if (seed == Math.rint(seed) && Math.abs(seed) < 0x1p53) {
        return (long) seed;
      }
      throw new BadInput(
          place,
          "",
          "found "
              + Spelling.quoted(text)
              + ", but the seed must be a whole number that fits in 64 bits");
    }
  }

  public static Sampling sampling(String text, Place place) {
    List<String> names = Arrays.stream(Sampling.values()).map(Sampling::key).toList();
    if (!names.contains(text.toLowerCase(Locale.ROOT))) {
      throw new BadInput(
          place,
          "",
          "there is no sampler " + Spelling.quoted(text) + Spelling.hintOrList(text, names));
    }
    return Sampling.valueOf(text.toUpperCase(Locale.ROOT));
  }

  public Settings withTrials(long other) {
    return new Settings(other, seed, sampling, percentiles);
  }

  public Settings withSeed(long other) {
    return new Settings(trials, other, sampling, percentiles);
  }

  public Settings withSampling(Sampling other) {
    return new Settings(trials, seed, other, percentiles);
  }

  public Settings plusPercentile(double percent) {
    TreeSet<Double> all = new TreeSet<>(percentiles);
    all.add(percent);
    return new Settings(trials, seed, sampling, List.copyOf(all));
  }

  Map<String, Object> figures() {
    return Figures.of(
        "version", VERSION, "trials", trials, "seed", seed, "sampler", sampling.key());
  }

  private static <T> Optional<T> read(
      Scenario scenario, String key, BiFunction<String, Place, T> parser, Problems problems) {
    try {
      return scenario.simulation(key).map(setting -> parser.apply(setting.text(), setting.place()));
    } catch (BadInput e) {
      e.problems()
          .forEach(found -> problems.add(found.place(), "simulation." + key, found.message()));
      return Optional.empty();
    }
  }
}
