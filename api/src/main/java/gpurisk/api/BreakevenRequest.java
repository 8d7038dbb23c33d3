package gpurisk.api;

import gpurisk.analysis.Condition;
import gpurisk.analysis.breakeven.BreakevenSearch;
import gpurisk.engine.run.Workers;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import java.util.List;
import java.util.Objects;

/** Asks for the constant at which one input makes a condition turn true. */
public final class BreakevenRequest extends Request<BreakevenResult> {
  private final Simulation simulation;
  private final BreakevenSearch search;

  private BreakevenRequest(Simulation simulation, BreakevenSearch search) {
    super(simulation.threads());
    this.simulation = simulation;
    this.search = search;
  }

  /** Returns the request for where a variable or field makes the mean NPV turn positive. */
  public static BreakevenRequest of(Simulation simulation, String path) {
    return new BreakevenRequest(
        simulation,
        new BreakevenSearch(Objects.requireNonNull(path), BreakevenSearch.GAINS, List.of()));
  }

  /**
   * Returns a copy with another condition, such as {@code payback.probability >= 80%}.
   *
   * @throws InvalidInputException unless it is a path in a run's JSON, a comparison and a number
   */
  public BreakevenRequest until(String condition) {
    Condition until =
        InvalidInputException.translating(() -> Condition.parse(Parameter.UNTIL, condition));
    return new BreakevenRequest(
        simulation, new BreakevenSearch(search.path(), until, search.between()));
  }

  /**
   * Returns a copy that looks only between two values, and not over the input's whole range.
   *
   * @throws InvalidInputException unless the first is the lower
   */
  public BreakevenRequest between(double low, double high) {
    if (!(low < high)) {
      throw InvalidInputException.of(
          Parameter.BETWEEN.mustBe(
              "two numbers, the lower first, as in 40%,90% or 150k,400k",
              NumberText.show(low) + "," + NumberText.show(high)));
    }
    return new BreakevenRequest(
        simulation, new BreakevenSearch(search.path(), search.until(), List.of(low, high)));
  }

  @Override
  BreakevenResult answer(Workers workers) {
    return new BreakevenResult(search.of(simulation.evaluator(workers)));
  }
}
