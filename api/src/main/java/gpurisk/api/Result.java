package gpurisk.api;

import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.OutputSummary;
import java.util.List;
import java.util.Optional;

/** What a simulation found. */
public final class Result {
  private final RunSummary run;

  Result(RunSummary run) {
    this.run = run;
  }

  /** Returns the model's outputs, then the scenario's own in name order. */
  public List<Output> outputs() {
    return run.outputs().stream().map(Output::new).toList();
  }

  /**
   * Returns an output by its name in the JSON, such as {@code tco}.
   *
   * @throws InvalidInputException if there is none of that name
   */
  public Output output(String name) {
    List<String> names = run.outputs().stream().map(OutputSummary::name).toList();
    if (!names.contains(name)) {
      throw InvalidInputException.unknown("output", name, names);
    }
    return new Output(run.outputs().get(names.indexOf(name)));
  }

  /** Returns the cost in each category. Their means add up to the mean total. */
  public List<Output> breakdown() {
    return run.breakdown().stream().map(Output::new).toList();
  }

  /** Returns the chance of payback, if the scenario has something to measure it against. */
  public Optional<Payback> payback() {
    return run.payback().map(Payback::new);
  }

  /** Returns the checkpoint interval to set, if the scenario models failures. */
  public Optional<CheckpointAdvice> checkpoint() {
    return run.checkpoint().map(CheckpointAdvice::new);
  }

  /** Returns what a reader should know before trusting the figures, such as clamped trials. */
  public List<Problem> warnings() {
    return Problem.all(run.warnings());
  }

  /** Returns the text that, as UTF-8, is byte for byte what {@code run --format json} prints. */
  public String json() {
    return Json.of(run.figures());
  }
}
