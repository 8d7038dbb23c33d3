package gpurisk.analysis.optimize;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.MersenneTwister;

/**
 * Two ways to improve on a candidate. Both only compare candidates, since steps, rules and
 * conditions leave no gradient to follow. A radius is a share of each axis.
 */
record LocalSearch(SearchSpace space, Candidates candidates, Merit merit) {
  /** The most polls for each axis, which stops a crawl along a narrow ridge. */
  private static final int POLLS = 40;

  /**
   * CMA-ES, which learns the direction of a ridge such as the edge of a condition. One axis has
   * none.
   */
  Candidate evolve(Candidate from, double radius, int generations) {
    int axes = space.axes().size();
    if (axes < 2) {
      return from;
    }
    List<Candidate> met = new ArrayList<>(List.of(from));
    new CMAESOptimizer(generations, 0, true, 0, 0, new MersenneTwister(1), false, null)
        .optimize(
            MaxEval.unlimited(),
            GoalType.MINIMIZE,
            new ObjectiveFunction(
                place -> {
                  met.add(candidates.at(space.point(place)));
                  return merit.score(met.getLast());
                }),
            new InitialGuess(space.place(from.point())),
            new SimpleBounds(
                new double[axes], DoubleStream.generate(() -> 1).limit(axes).toArray()),
            new CMAESOptimizer.Sigma(
                space.axes().stream()
                    .mapToDouble(axis -> Math.max(radius, 0.5 / axis.size()))
                    .toArray()),
            new CMAESOptimizer.PopulationSize(4 + (int) (3 * StrictMath.log(axes))));
    return merit.best(met);
  }

  /**
   * Compass search, which ends on a point that no neighbour beats. No library's keeps to a grid.
   */
  Candidate descend(Candidate from, double radius) {
    int[] steps =
        space.axes().stream().mapToInt(axis -> (int) Math.max(radius * axis.size(), 1)).toArray();
    Candidate best = from;
    for (int poll = 0; poll < POLLS * steps.length; poll++) {
      Candidate centre = best;
      best =
          bestOf(
              centre,
              IntStream.range(0, steps.length)
                  .boxed()
                  .flatMap(axis -> sides(centre.point(), axis, steps)));
      if (best.equals(centre) && !shrink(steps, centre)) {
        best = bestOf(centre, corners(centre.point(), steps));
        if (best.equals(centre)) {
          break;
        }
      }
    }
    return best;
  }

  /** Halves each step that can still find something, and tells whether any could. */
  private boolean shrink(int[] steps, Candidate centre) {
    boolean any = false;
    for (int axis = 0; axis < steps.length; axis++) {
      boolean level =
          space.isContinuous(axis)
              && candidates.at(sides(centre.point(), axis, steps)).stream()
                  .allMatch(side -> merit.isLevel(centre, side));
      if (steps[axis] > 1 && !level) {
        steps[axis] /= 2;
        any = true;
      }
    }
    return any;
  }

  private Candidate bestOf(Candidate centre, Stream<List<Integer>> others) {
    return merit.best(candidates.at(Stream.concat(Stream.of(centre.point()), others)));
  }

  private Stream<List<Integer>> sides(List<Integer> point, int axis, int[] steps) {
    return Stream.of(-1L, 1L)
        .map(sign -> space.with(point, axis, point.get(axis) + sign * steps[axis]));
  }

  /** Returns the moves along two axes at once, by which one thing is traded for another. */
  private Stream<List<Integer>> corners(List<Integer> point, int[] steps) {
    return IntStream.range(0, steps.length)
        .boxed()
        .flatMap(
            first ->
                IntStream.range(0, first)
                    .boxed()
                    .filter(second -> !space.isContinuous(first) || !space.isContinuous(second))
                    .flatMap(
                        second ->
                            sides(point, first, steps)
                                .flatMap(side -> sides(side, second, steps))));
  }
}
