package gpurisk.scenarios.compile;

import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.models.Equations;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.Diagnostic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario with its overrides, checked and compiled to a graph.
 *
 * @param outputs the model's, then the user's in name order
 * @param breakdown the amounts, by category, that add up to the total cost
 * @param assumptions what the scenario gives, in path order
 * @param defaults the defaults in force
 */
public record CompiledScenario(
    Identity identity,
    Months months,
    Equations equations,
    List<CompiledOutput> outputs,
    Map<String, Expr> breakdown,
    List<Assumption> assumptions,
    List<Assumption> defaults,
    List<CorrelatedGroup> correlations,
    List<RangeGuard> guards,
    List<Diagnostic> warnings) {

  /**
   * What a result says of its scenario.
   *
   * @param sha256 covers the settings after overrides, and the data files, but not the layout
   */
  public record Identity(
      String name, String description, String model, String currency, String sha256) {}

  public Optional<CompiledOutput> output(String name) {
    return outputs.stream().filter(output -> output.name().equals(name)).findFirst();
  }

  /** Returns one of the model's own outputs, and never a user's that has the same name. */
  public Optional<CompiledOutput> modelOutput(String name) {
    return output(name).filter(_ -> assumption("outputs." + name).isEmpty());
  }

  /** Returns a variable or field by its path, whether given or a default. */
  public Optional<Assumption> assumption(String path) {
    return Stream.concat(assumptions.stream(), defaults.stream())
        .filter(assumption -> assumption.path().equals(path))
        .findFirst();
  }

  /** Returns the assumptions that make draws of their own. */
  public List<Assumption> uncertainInputs() {
    return assumptions.stream().filter(assumption -> !assumption.draws().isEmpty()).toList();
  }
}
