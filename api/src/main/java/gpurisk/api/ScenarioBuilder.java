package gpurisk.api;

import static java.util.Objects.requireNonNull;

import gpurisk.problems.Code;
import gpurisk.reports.json.JsonText;
import gpurisk.scenarios.read.ScenarioText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a scenario in code, with the keys that a file would have. It is for one thread.
 *
 * {@snippet :
 * Scenario scenario =
 *     Scenario.builder("custom")
 *         .set("variables.hours", "pert(1k, 2k, 5k)")
 *         .set("outputs.cost", "hours * lognormal(p10=2.4, p90=3.8)")
 *         .build();
 * }
 */
public final class ScenarioBuilder {
  /** What the built text is called. Nobody sees that text, so its places are left out. */
  static final String SOURCE = "<built>";

  private final Section top = new Section();
  private final List<Map<String, Object>> correlations = new ArrayList<>();

  ScenarioBuilder() {}

  /**
   * Gives a key its formula or text, in place of any that it had.
   *
   * @param path the keys from the top of a file, joined by dots: {@code name}, {@code
   *     variables.price}, {@code capex.servers.cost}, {@code cases.dear.price}
   * @throws InvalidInputException if one path would be both a value and a section
   */
  public ScenarioBuilder set(String path, String formula) {
    requireNonNull(formula);
    String[] keys = path.split("\\.", -1);
    Section section = top;
    for (int i = 0; i < keys.length - 1; i++) {
      if (!(section.keys.computeIfAbsent(keys[i], _ -> new Section()) instanceof Section inner)) {
        throw InvalidInputException.of(
            Code.INVALID_VALUE, path, keys[i] + " has a value, so it can't have keys too");
      }
      section = inner;
    }
    String last = keys[keys.length - 1];
    if (section.keys.get(last) instanceof Section) {
      throw InvalidInputException.of(
          Code.INVALID_VALUE, path, last + " has keys, so it can't have a value too");
    }
    section.keys.put(last, formula);
    return this;
  }

  /**
   * Gives a key a number. A share of 70% is 0.7.
   *
   * @throws InvalidInputException if it is not finite, or as {@link #set(String, String)} does
   */
  public ScenarioBuilder set(String path, double value) {
    return set(path, Scenario.formula(path, value));
  }

  /**
   * Makes two inputs move together. Each is a variable's name or a field's path.
   *
   * @param rank Spearman's correlation, from -1 to 1
   */
  public ScenarioBuilder correlate(String first, String second, double rank) {
    correlations.add(
        Map.of("between", List.of(first, second), "rank", Scenario.formula("correlations", rank)));
    return this;
  }

  /**
   * Returns the scenario so far. Later calls on this builder don't change it.
   *
   * @throws InvalidInputException with every mistake that {@link Scenario#check} would find
   */
  public Scenario build() {
    Map<String, Object> tree = top.tree();
    if (!correlations.isEmpty() && tree.putIfAbsent("correlations", correlations) != null) {
      throw InvalidInputException.of(
          Code.INVALID_VALUE, "correlations", "is a list; add to it with correlate");
    }
    Scenario scenario = Scenario.of(() -> ScenarioText.limited(SOURCE, JsonText.of(tree)));
    var _ = scenario.check();
    return scenario;
  }

  private static final class Section {
    /** Each value is a formula or a section. */
    final Map<String, Object> keys = new LinkedHashMap<>();

    Map<String, Object> tree() {
      Map<String, Object> tree = new LinkedHashMap<>(keys);
      tree.replaceAll((_, value) -> value instanceof Section inner ? inner.tree() : value);
      return tree;
    }
  }
}
