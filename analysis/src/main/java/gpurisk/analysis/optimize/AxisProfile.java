package gpurisk.analysis.optimize;

import gpurisk.analysis.sweep.SweepAxis;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * The objective along one axis, with the others at their best.
 *
 * @param points in the axis's order
 * @param nearBest the lowest and the highest feasible values that lose little, or none if the axis
 *     isn't numeric or nothing is feasible
 * @param hasGaps whether some value between those two is not nearly as good
 */
public record AxisProfile(List<Candidate> points, List<Double> nearBest, boolean hasGaps) {
  /** A value is nearly as good if it loses less than this share of the objective. */
  public static final double NEAR = 0.01;

  private static final int SCAN = 16;
  private static final int PROBES = 4;

  /** An edge of the near values on a continuous axis is found to this share of it. */
  private static final double RESOLUTION = 1e-3;

  /** Evaluates every listed value of an axis, or some spread over its range. */
  static List<Candidate> scan(SearchSpace space, Candidates candidates, Candidate best, int axis) {
    SweepAxis values = space.axes().get(axis);
    long last = values.size() - 1L;
    long gaps = Math.max(values.range().isEmpty() ? last : Math.min(last, SCAN), 1);
    return candidates.at(
        LongStream.concat(
                LongStream.of(best.point().get(axis)),
                LongStream.rangeClosed(0, gaps).map(i -> i * last / gaps))
            .mapToObj(index -> space.with(best.point(), axis, index)));
  }

  static AxisProfile of(SearchProblem problem, Candidates candidates, Candidate best, int axis) {
    SearchSpace space = problem.space();
    Goal goal = problem.goal();
    SweepAxis values = space.axes().get(axis);
    double slack = Double.isFinite(goal.loss(best)) ? NEAR * Math.abs(goal.loss(best)) : 0;
    Predicate<Candidate> isNear =
        each -> goal.isFeasible(each) && goal.loss(each) <= goal.loss(best) + slack;
    TreeMap<Integer, Candidate> line = new TreeMap<>();
    scan(space, candidates, best, axis).forEach(each -> line.put(each.point().get(axis), each));
    int finest = space.isContinuous(axis) ? (int) (RESOLUTION * values.size()) : 1;
    for (boolean upward : new boolean[] {false, true}) {
      while (isNear.test(best)) {
        int inside =
            (upward ? line.reversed() : line)
                .values().stream().filter(isNear).findFirst().orElseThrow().point().get(axis);
        Integer outside = upward ? line.higherKey(inside) : line.lowerKey(inside);
        if (outside == null || Math.abs(outside - inside) <= finest) {
          break;
        }
        int middle = between(values, inside, outside);
        line.put(middle, candidates.at(space.with(best.point(), axis, middle)));
      }
    }
    if (isNear.test(best)) {
      // The ends may belong to separate peaks.
      List<Integer> close =
          line.values().stream().filter(isNear).map(each -> each.point().get(axis)).toList();
      candidates
          .at(
              LongStream.range(1, PROBES)
                  .mapToObj(
                      i ->
                          space.with(
                              best.point(),
                              axis,
                              close.getFirst()
                                  + i * (close.getLast() - close.getFirst()) / PROBES)))
          .forEach(each -> line.put(each.point().get(axis), each));
    }
    boolean numeric = line.keySet().stream().allMatch(index -> values.number(index).isPresent());
    List<Double> near =
        line.values().stream()
            .filter(each -> numeric && isNear.test(each))
            .map(each -> values.number(each.point().get(axis)).orElseThrow())
            .sorted()
            .toList();
    return new AxisProfile(
        List.copyOf(line.values()),
        near.isEmpty() ? List.of() : List.of(near.getFirst(), near.getLast()),
        !near.isEmpty()
            && line.values().stream()
                .filter(isNear.negate())
                .map(each -> values.number(each.point().get(axis)).orElseThrow())
                .anyMatch(value -> value > near.getFirst() && value < near.getLast()));
  }

  /** Returns the roundest value in the middle half between two. */
  private static int between(SweepAxis values, int a, int b) {
    int middle = (a + b) / 2;
    return values.range().stream()
        .flatMap(range -> range.roundings(middle).stream())
        .filter(index -> 4 * Math.abs(index - middle) < Math.abs(a - b))
        .findFirst()
        .orElse(middle);
  }
}
