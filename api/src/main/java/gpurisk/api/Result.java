package gpurisk.api;

import gpurisk.analysis.Evaluation;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.reports.json.RunJson;
import gpurisk.reports.run.RunReport;
import java.util.List;
import java.util.Optional;

/** What a simulation found. */
public final class Result extends Answer {
  private final long trials;
  private final Evaluation run;

  Result(RunSummary summary) {
    super(summary.warnings(), () -> RunJson.RUN.tree(summary), () -> RunReport.of(summary));
    trials = summary.settings().trials();
    run = summary.figures();
  }

  /** Returns how many trials were run, which a precision may have decided. */
  public long trials() {
    return trials;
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
}
