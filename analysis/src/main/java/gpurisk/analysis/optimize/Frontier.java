package gpurisk.analysis.optimize;

import gpurisk.analysis.trials.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The feasible candidates that no other beats on both the mean and the bad tail. */
public final class Frontier {
  private Frontier() {}

  /** Returns them from the best mean to the best tail. Of equals it keeps the first. */
  static List<Candidate> of(Goal goal, List<Candidate> all) {
    List<Candidate> frontier = new ArrayList<>();
    goal.tradeoff()
        .ifPresent(
            tradeoff -> {
              ToDoubleFunction<Candidate> tail = blend(tradeoff, 1);
              all.stream()
                  .filter(goal::isFeasible)
                  .filter(
                      each -> Double.isFinite(each.mean().value() + each.badTail(tradeoff).value()))
                  .sorted(Comparator.comparingDouble(blend(tradeoff, 0)).thenComparingDouble(tail))
                  .forEachOrdered(
                      each -> {
                        if (frontier.isEmpty()
                            || tail.applyAsDouble(each) < tail.applyAsDouble(frontier.getLast())) {
                          frontier.add(each);
                        }
                      });
            });
    return frontier;
  }

  /** Returns a loss that gives this weight to the tail, and the rest to the mean. */
  static ToDoubleFunction<Candidate> blend(Goal.Tradeoff tradeoff, double weight) {
    return each ->
        (tradeoff.isGain() ? -1 : 1)
                * ((1 - weight) * each.mean().value() + weight * each.badTail(tradeoff).value())
            + 0.0;
  }

  /** Returns at most so many of a frontier, spread along it, with both its ends. */
  public static List<Candidate> thinned(
      List<Candidate> frontier, Goal.Tradeoff tradeoff, int most) {
    if (frontier.size() <= most) {
      return frontier;
    }
    Candidate first = frontier.getFirst();
    Candidate last = frontier.getLast();
    ToDoubleFunction<Candidate> along =
        each ->
            (share(Candidate::mean, first, each, last)
                    + share(one -> one.badTail(tradeoff), first, each, last))
                / 2;
    return IntStream.range(0, most)
        .mapToObj(
            i ->
                Collections.min(
                    frontier,
                    Comparator.comparingDouble(
                        each -> Math.abs(along.applyAsDouble(each) - i / (most - 1.0)))))
        .distinct()
        .toList();
  }

  private static double share(
      Function<Candidate, Estimate> figure, Candidate first, Candidate each, Candidate last) {
    return (figure.apply(each).value() - figure.apply(first).value())
        / (figure.apply(last).value() - figure.apply(first).value());
  }
}
