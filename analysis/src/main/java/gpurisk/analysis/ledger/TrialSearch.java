package gpurisk.analysis.ledger;

import gpurisk.analysis.trials.TrialSource;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.program.Machine;
import gpurisk.engine.program.Program;
import gpurisk.engine.run.Workers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** Finds the index, from 0, of a trial by its value. Of equals, it takes the first. */
final class TrialSearch {
  private record Candidate(double distance, long index) {}

  private static final Candidate NONE = new Candidate(Double.NaN, Long.MAX_VALUE);
  private static final BinaryOperator<Candidate> NEARER =
      BinaryOperator.minBy(
          Comparator.comparingDouble(Candidate::distance).thenComparingLong(Candidate::index));

  private TrialSearch() {}

  /** Searches the whole run, in memory that does not grow with it. */
  static long nearest(TrialSource source, Expr value, double target) {
    long trials = source.settings().trials();
    Program program = source.workers().compile(List.of(value), trials);
    AtomicReference<Candidate> best = new AtomicReference<>(NONE);
    source
        .workers()
        .run(
            0,
            trials,
            () ->
                new Workers.ColumnTask() {
                  private final Machine machine = new Machine(program, source.sampler());
                  private Candidate own = NONE;

                  @Override
                  public void run(long first, int count) {
                    machine.run(first, count);
                    double[] values = machine.result(0);
                    for (int i = 0; i < count; i++) {
                      double distance = values[i] == target ? 0 : Math.abs(values[i] - target);
                      if (Double.compare(distance, own.distance) < 0) {
                        own = new Candidate(distance, first + i);
                      }
                    }
                  }

                  @Override
                  public void finish() {
                    best.accumulateAndGet(own, NEARER);
                  }
                });
    return Objects.requireNonNull(best.get()).index;
  }

  /** Returns the median of the first trials, or one that is not a number if there is any. */
  static long median(TrialSource source, Expr value, int most) {
    double[] values = source.first(List.of(value), most)[0];
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    double last = sorted[sorted.length - 1];
    double wanted = Double.isNaN(last) ? last : sorted[(sorted.length - 1) / 2];
    return IntStream.range(0, values.length)
        .filter(i -> Double.compare(values[i], wanted) == 0)
        .findFirst()
        .orElseThrow();
  }
}
