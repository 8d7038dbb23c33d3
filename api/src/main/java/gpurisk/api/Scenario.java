package gpurisk.api;

import static java.util.Objects.requireNonNull;

import gpurisk.problems.Spelling;
import gpurisk.scenarios.read.BundledScenarios;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * A scenario, with the option, case and overrides chosen for it. They apply in that order, whatever
 * the order of the calls.
 *
 * <p>Loading refuses only what can't be read at all. Other mistakes wait for {@link #check} or
 * {@link Simulation#run}, which report them all together. A data file is read when first needed,
 * and once for a scenario and all its copies.
 */
public final class Scenario {
  private final gpurisk.scenarios.LoadedScenario loaded;
  private final Overrides overrides;

  private Scenario(gpurisk.scenarios.LoadedScenario loaded, Overrides overrides) {
    this.loaded = loaded;
    this.overrides = overrides;
  }

  /**
   * Reads a YAML or JSON file. The paths in it are relative to its folder.
   *
   * @throws InvalidInputException if it can't be read, or is no scenario
   */
  public static Scenario read(Path file) {
    if (!file.getFileSystem().equals(FileSystems.getDefault())) {
      throw InvalidInputException.of(
          "", "'" + file + "' is not on disk; give its text to Scenario.parse");
    }
    // The command line would try a bundled scenario of this name, and take - for standard input.
    if (!Files.exists(file)) {
      throw InvalidInputException.of("", "there is no file '" + file + "'");
    }
    String name = file.toString().equals("-") ? "./-" : file.toString();
    return of(() -> ScenarioText.open(name, InputStream.nullInputStream()));
  }

  /**
   * Reads YAML or JSON text. The paths in it are relative to the working directory.
   *
   * @throws InvalidInputException if it is no scenario
   */
  public static Scenario parse(String text) {
    return of(() -> ScenarioText.limited("text", text));
  }

  /**
   * Returns a scenario that comes with gpurisk.
   *
   * @throws InvalidInputException if it is not one of {@link #bundledNames}
   */
  public static Scenario bundled(String name) {
    if (!BundledScenarios.names().contains(name)) {
      throw InvalidInputException.unknown("bundled scenario", name, BundledScenarios.names());
    }
    return of(() -> ScenarioText.of(name, BundledScenarios.text(name)));
  }

  /** Returns the names of the scenarios that come with gpurisk. */
  public static List<String> bundledNames() {
    return BundledScenarios.names();
  }

  /**
   * Starts a scenario in code.
   *
   * @param model {@code cluster}, {@code training} or {@code custom}
   */
  public static ScenarioBuilder builder(String model) {
    return new ScenarioBuilder().set("model", model);
  }

  /** Returns the names that {@link #withOption} takes. */
  public List<String> options() {
    return List.copyOf(loaded.options());
  }

  /** Returns the names that {@link #withCase} takes. */
  public List<String> cases() {
    return List.copyOf(loaded.cases());
  }

  /**
   * Returns a copy with this option in place of any other, as {@code --option} does.
   *
   * @throws InvalidInputException if it is not one of {@link #options}
   */
  public Scenario withOption(String name) {
    if (!options().contains(name)) {
      throw InvalidInputException.unknown("option", name, options());
    }
    return new Scenario(loaded, overrides.withOption(name));
  }

  /**
   * Returns a copy with this case in place of any other, as {@code --case} does.
   *
   * @throws InvalidInputException if it is not one of {@link #cases}
   */
  public Scenario withCase(String name) {
    if (!cases().contains(name)) {
      throw InvalidInputException.unknown("case", name, cases());
    }
    return new Scenario(loaded, overrides.withCase(name));
  }

  /**
   * Returns a copy with one more override, as {@code --set} does.
   *
   * @param path a field's path, such as {@code power.pue}, or a variable's name
   * @param formula in which {@code base} is the value that it replaces; {@code "null"} removes it
   */
  public Scenario with(String path, String formula) {
    return new Scenario(
        loaded, overrides.with("override", requireNonNull(path), requireNonNull(formula)));
  }

  /**
   * Returns a copy with a field or variable held at a number. A share of 70% is 0.7.
   *
   * @throws InvalidInputException if the number is not finite
   */
  public Scenario with(String path, double value) {
    return with(path, formula(path, value));
  }

  /**
   * Finds the mistakes that need no trials to find.
   *
   * @return the warnings so far
   * @throws InvalidInputException with every such mistake
   */
  public List<Problem> check() {
    return InvalidInputException.translating(
        () -> Problem.all(Simulation.of(this).evaluator().plan().warnings()));
  }

  gpurisk.scenarios.LoadedScenario loaded() {
    return loaded;
  }

  Overrides overrides() {
    return overrides;
  }

  static Scenario of(Supplier<ScenarioText> source) {
    return InvalidInputException.translating(
        () -> new Scenario(new gpurisk.scenarios.LoadedScenario(source.get()), Overrides.BASE));
  }

  /** Returns a number as a person would type it, so that the scenario's hash is the same. */
  static String formula(String path, double value) {
    if (!Double.isFinite(value)) {
      throw InvalidInputException.of(
          path, "found " + Spelling.quoted(Double.toString(value)) + ", but it must be finite");
    }
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
