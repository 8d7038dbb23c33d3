package gpurisk.api;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.ledger.LedgerAnalysis;
import gpurisk.analysis.ledger.LedgerFindings;
import gpurisk.engine.run.Workers;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import java.util.Objects;
import java.util.function.Function;

/** Asks for one future, line by line: its inputs, its months or failures, and how they add up. */
public final class LedgerRequest extends Request<LedgerResult> {
  private final Simulation simulation;
  private final Function<Evaluator, LedgerFindings> analysis;

  private LedgerRequest(Simulation simulation, Function<Evaluator, LedgerFindings> analysis) {
    super(simulation.threads());
    this.simulation = simulation;
    this.analysis = analysis;
  }

  /** Returns the request for the single guess, which has every input at its median. */
  public static LedgerRequest of(Simulation simulation) {
    return new LedgerRequest(Objects.requireNonNull(simulation), LedgerAnalysis::singleGuess);
  }

  /**
   * Returns a copy that shows the trial with this number instead. Trials count from 1, and one that
   * the simulation doesn't have is refused when the request is run.
   */
  public LedgerRequest withTrial(long number) {
    return new LedgerRequest(simulation, evaluator -> LedgerAnalysis.trial(evaluator, number));
  }

  /**
   * Returns a copy that shows the trial nearest a percentile instead: of the gain, or else the
   * total cost, or else a custom model's first output.
   *
   * @param percent such as 10 for P10
   * @throws InvalidInputException unless it is from 0 to 100
   */
  public LedgerRequest atPercentile(double percent) {
    if (!(percent >= 0 && percent <= 100)) {
      throw InvalidInputException.of(
          Parameter.AT.mustBe(
              "a percentile from p0 to p100, such as p10", "p" + NumberText.show(percent)));
    }
    return new LedgerRequest(simulation, evaluator -> LedgerAnalysis.at(evaluator, percent));
  }

  @Override
  LedgerResult answer(Workers workers) {
    return new LedgerResult(analysis.apply(simulation.evaluator(workers)));
  }
}
