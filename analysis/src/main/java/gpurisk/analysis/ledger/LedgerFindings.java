package gpurisk.analysis.ledger;

import gpurisk.analysis.Findings;
import gpurisk.analysis.InputFacts;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.OutputSpec;
import gpurisk.problems.Diagnostic;
import java.util.List;
import java.util.Optional;

/**
 * One future's figures.
 *
 * @param inputs what the scenario gives, and then the defaults in force
 * @param outputs as the engine has them
 * @param books empty for a model that declares no ledger
 */
public record LedgerFindings(
    ScenarioFacts scenario,
    RunSettings settings,
    LedgerBasis basis,
    List<Input> inputs,
    List<Output> outputs,
    Optional<Books> books,
    List<Diagnostic> warnings)
    implements Findings {

  /**
   * An input as it was drawn.
   *
   * @param value its mean over the months, if it varies by month
   * @param months its value in each month from 1, if it varies by month
   */
  public record Input(InputFacts facts, boolean isDefault, double value, List<Double> months) {}

  public record Output(OutputSpec spec, double value) {}

  public Optional<Output> output(String name) {
    return outputs.stream().filter(output -> output.spec.name().equals(name)).findFirst();
  }
}
