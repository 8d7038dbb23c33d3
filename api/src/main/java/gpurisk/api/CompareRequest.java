package gpurisk.api;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.compare.OptionComparison;
import gpurisk.engine.run.Workers;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.util.Objects;

/** Asks for a scenario's options, and renting, ranked on the same trials. */
public final class CompareRequest extends Request<CompareResult> {
  private final Simulation simulation;
  private final OptionComparison comparison;

  private CompareRequest(Simulation simulation, OptionComparison comparison) {
    super(simulation.threads());
    this.simulation = simulation;
    this.comparison = comparison;
  }

  /**
   * Returns the request to rank by the cost of the work, which must be the same under each option.
   */
  public static CompareRequest of(Simulation simulation) {
    return new CompareRequest(simulation, OptionComparison.BY_COST);
  }

  /** Returns a copy that ranks by an output's mean. */
  public CompareRequest by(String output) {
    return new CompareRequest(simulation, comparison.by(Objects.requireNonNull(output)));
  }

  /** Returns a copy that ranks the highest mean first. */
  public CompareRequest maximizing() {
    return new CompareRequest(simulation, comparison.maximizing());
  }

  /**
   * Returns a copy that gives each option's saving over this one, {@code rent} or {@code
   * as_written}.
   */
  public CompareRequest withBaseline(String option) {
    return new CompareRequest(simulation, comparison.against(Objects.requireNonNull(option)));
  }

  /**
   * Returns a copy that finds what it is worth to learn each input before choosing among the
   * options.
   */
  public CompareRequest withWorthLearning() {
    return new CompareRequest(simulation, comparison.withWorthLearning());
  }

  /** Returns the request for this ranking in the base and in every case. */
  public Request<CompareCasesResult> inEveryCase() {
    return new Request<>(threads()) {
      @Override
      CompareCasesResult answer(Workers workers) {
        return new CompareCasesResult(comparison.inEveryCase(evaluator(workers)));
      }
    };
  }

  @Override
  CompareResult answer(Workers workers) {
    return new CompareResult(comparison.of(evaluator(workers)));
  }

  private Evaluator evaluator(Workers workers) {
    Evaluator evaluator = simulation.evaluator(workers);
    if (evaluator.overrides().option() != null) {
      throw Parameter.OPTION.refuse(
          Code.CONFLICTING_ARGUMENTS, "compare runs every option, so leave this out");
    }
    return evaluator;
  }
}
