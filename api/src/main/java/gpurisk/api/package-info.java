/**
 * The one way in. A {@link gpurisk.api.Runner} takes a {@link gpurisk.api.Request} and gives its
 * result. A plain run has a short form:
 *
 * {@snippet :
 * Scenario scenario = Scenario.bundled("h100-cluster").with("discount_rate", "12%");
 * Result result = Simulation.of(scenario).withTrials(100_000).run();
 * double budget = result.output("tco").percentile(90);
 * }
 *
 * <p>Scenarios, requests and results are immutable and may be shared between threads: a method
 * named {@code with...} returns a changed copy. No method takes or returns null. Whatever is wrong
 * with the input comes as an {@link gpurisk.api.InvalidInputException}.
 *
 * <p>Later releases may add types, methods and samplers. Nothing here is removed or changes
 * meaning, though messages may be reworded.
 */
@NullMarked
package gpurisk.api;

import org.jspecify.annotations.NullMarked;
