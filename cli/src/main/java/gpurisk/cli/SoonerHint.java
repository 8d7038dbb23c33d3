package gpurisk.cli;

import gpurisk.api.Answer;
import gpurisk.api.InvalidInputException;
import gpurisk.api.Output;
import gpurisk.api.PaperResult;
import gpurisk.api.Payback;
import gpurisk.api.Result;
import gpurisk.api.RunRequest;
import gpurisk.api.Runner;
import gpurisk.api.Sampler;
import gpurisk.api.Simulation;
import gpurisk.problems.NumberText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Tells the user of a long run how few Sobol trials would have done. The gain differs so much
 * between scenarios that it is measured, by a short run of each kind.
 */
record SoonerHint(Simulation simulation, List<String> only) {
  private static final long LONG_RUN = 10_000_000;
  private static final long PROBE = 32_768;

  /** A Sobol trial costs more, so a lesser gain is not worth a word. */
  private static final double LEAST_GAIN = 2;

  Optional<String> after(Answer answer) {
    if (!((answer instanceof PaperResult paper ? paper.run() : answer) instanceof Result run)
        || run.trials() < LONG_RUN) {
      return Optional.empty();
    }
    double gain;
    try {
      gain = gain(errors(simulation), errors(simulation.withSampler(Sampler.SOBOL)));
    } catch (InvalidInputException clampedTooOftenInSoFew) {
      return Optional.empty();
    }
    if (gain < LEAST_GAIN) {
      return Optional.empty();
    }
    long trials =
        new BigDecimal(Math.max((double) run.trials() / gain, PROBE))
            .round(new MathContext(1, RoundingMode.UP))
            .longValue();
    return Optional.of(
        "--sampler sobol should reach these errors in "
            + run.outputs().getFirst().name()
            + (run.payback().isPresent() ? " and the chance of payback" : "")
            + " with about "
            + NumberText.grouped(trials)
            + " trials, in place of "
            + NumberText.grouped(run.trials()));
  }

  private double[] errors(Simulation sampled) {
    RunRequest request = RunRequest.of(sampled.withTrials(PROBE));
    for (String name : only) {
      request = request.withOnly(name);
    }
    Result run = Runner.shared().run(request);
    Output first = run.outputs().getFirst();
    return DoubleStream.concat(
            first.isProbability()
                ? DoubleStream.of(first.meanError())
                : DoubleStream.of(10, 50, 90).map(first::percentileError),
            run.payback().stream().mapToDouble(Payback::error))
        .toArray();
  }

  /** Returns the least gain in any figure that has an error. */
  private static double gain(double[] plain, double[] sobol) {
    return IntStream.range(0, plain.length)
        .mapToDouble(i -> Math.pow(plain[i] / sobol[i], 2))
        .filter(Double::isFinite)
        .min()
        .orElse(1);
  }
}
