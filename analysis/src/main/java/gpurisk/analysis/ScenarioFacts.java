package gpurisk.analysis;

import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Role;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.compile.CorrelatedGroup;
import gpurisk.scenarios.compile.Labels;
import gpurisk.scenarios.compile.ScenarioIdentity;
import gpurisk.scenarios.read.Overrides;
import java.util.List;
import java.util.Optional;

/**
 * What a result says of the scenario behind it. It holds no graph, so keeping a result keeps
 * little.
 *
 * @param horizon in months
 * @param declared every output that its model can have
 * @param outputs those that it has: the model's, then the user's
 * @param inputs what the scenario gives, in path order
 * @param defaults the defaults in force
 * @param leftOut what a defensible scenario includes and this one doesn't
 */
public record ScenarioFacts(
    ScenarioIdentity identity,
    int horizon,
    List<OutputSpec> declared,
    List<OutputSpec> outputs,
    List<InputFacts> inputs,
    List<InputFacts> defaults,
    List<CorrelatedGroup.Asked> correlations,
    List<String> leftOut) {
  public static ScenarioFacts of(CompiledScenario compiled) {
    return new ScenarioFacts(
        compiled.identity().get(),
        compiled.months().horizon(),
        compiled.model().outputs(),
        compiled.outputs().stream().map(CompiledOutput::spec).toList(),
        compiled.assumptions().stream().map(InputFacts::of).toList(),
        compiled.defaults().stream().map(InputFacts::of).toList(),
        compiled.correlations().stream().flatMap(group -> group.asked().stream()).toList(),
        compiled.equations().leftOut());
  }

  public Labels labels() {
    return identity.labels();
  }

  /** Returns the option, case and single changes in force. */
  public Overrides overrides() {
    return identity.overrides();
  }

  public boolean has(Role role) {
    return outputs.stream().anyMatch(output -> output.role() == role);
  }

  /** Returns the name of the model's output in a role, whether or not this scenario has it. */
  public Optional<String> nameOf(Role role) {
    return declared.stream()
        .filter(output -> output.role() == role)
        .map(OutputSpec::name)
        .findFirst();
  }

  public Optional<InputFacts> input(String path) {
    return inputs.stream().filter(input -> input.path().equals(path)).findFirst();
  }

  /** Returns the inputs that make draws of their own. */
  public List<InputFacts> uncertainInputs() {
    return inputs.stream().filter(InputFacts::drawn).toList();
  }
}
