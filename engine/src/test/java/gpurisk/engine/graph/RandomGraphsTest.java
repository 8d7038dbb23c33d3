package gpurisk.engine.graph;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.engine.formula.Months;
import gpurisk.engine.run.Engine;
import gpurisk.engine.run.TrialValues;
import gpurisk.engine.sample.RandomSampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Builds random graphs, and beside each the same arithmetic done plainly, a trial at a time. */
@Tag("slow")
class RandomGraphsTest {
  private static final int TRIALS = 300;
  private static final int MONTHS = 5;
  private static final List<Op> OPS = List.of(Op.values());
  private static final double[] CONSTANTS = {
    0, 1, 2, -1, 0.5, 3, -2.5, 1e300, Double.POSITIVE_INFINITY
  };

  private interface Cell {
    double at(int trial, int month);
  }

  /** An expression, and what it should be in each trial and each month from 0. */
  private record Twin(Expr expr, List<double[]> values) {
    static Twin of(Expr expr, Cell cell) {
      double[][] values = new double[TRIALS][MONTHS];
      for (int t = 0; t < TRIALS; t++) {
        for (int m = 0; m < MONTHS; m++) {
          values[t][m] = cell.at(t, m);
        }
      }
      return new Twin(expr, List.of(values));
    }

    double sumTo(int trial, int month) {
      return (month == 0 ? 0 : sumTo(trial, month - 1)) + values.get(trial)[month];
    }
  }

  @Test
  void simplifyingAndCompilingChangeNoValueAndBoundsHold() {
    for (int seed = 0; seed < 300; seed++) {
      List<Twin> twins = twins(new SplittableRandom(seed));
      int month = seed % MONTHS;
      double[][] found = trials(twins.stream().map(twin -> twin.expr().at(month + 1)).toList());
      for (int i = 0; i < twins.size(); i++) {
        Twin twin = twins.get(i);
        Bounds bounds = twin.expr().bounds();
        String where = "seed " + seed + ", term " + i;
        double[] expected = twin.values().stream().mapToDouble(v -> v[month] + 0.0).toArray();
        assertThat(Arrays.mismatch(Arrays.stream(found[i]).map(x -> x + 0.0).toArray(), expected))
            .as(where)
            .isEqualTo(-1);
        assertThat(
                Arrays.stream(expected)
                    .allMatch(
                        x ->
                            Double.isNaN(x)
                                ? bounds.maybeNaN()
                                : x >= bounds.low() && x <= bounds.high()))
            .as("%s within %s", where, bounds)
            .isTrue();
      }
    }
  }

  private static List<Twin> twins(SplittableRandom random) {
    Graph graph = new Graph();
    Months months = new Months(graph, MONTHS);
    List<Twin> twins = new ArrayList<>(List.of(Twin.of(months.month(), (_, m) -> m + 1)));
    for (int i = 0; i < 3; i++) {
      Expr draw = graph.draw(new Draw("draw " + i, false));
      double[] luck = trials(List.of(draw))[0];
      double constant = CONSTANTS[random.nextInt(CONSTANTS.length)];
      twins.add(Twin.of(draw, (t, _) -> luck[t]));
      twins.add(Twin.of(graph.constant(constant), (_, _) -> constant));
    }
    while (twins.size() < 40) {
      Twin[] x = random.ints(3, 0, twins.size()).mapToObj(twins::get).toArray(Twin[]::new);
      Op op = OPS.get(random.nextInt(OPS.size()));
      if (random.nextInt(4) == 0) {
        twins.add(overMonths(months, x[0], random.nextInt(4)));
      } else if (!showsSignOfZero(op, x)) {
        Expr[] arguments = Arrays.stream(x, 0, op.arity()).map(Twin::expr).toArray(Expr[]::new);
        twins.add(
            Twin.of(
                graph.apply(op, arguments),
                (t, m) ->
                    op.apply(
                        x[0].values().get(t)[m],
                        x[1].values().get(t)[m],
                        x[2].values().get(t)[m])));
      }
    }
    return twins;
  }

  /** The graph does not keep the sign of a zero, which only dividing by it would show. */
  private static boolean showsSignOfZero(Op op, Twin[] x) {
    return (op == Op.DIVIDE || op == Op.POWER)
        && x[op == Op.DIVIDE ? 1 : 0].values().stream()
            .flatMapToDouble(Arrays::stream)
            .anyMatch(value -> value == 0);
  }

  /** A total or a month's value that later terms use again makes the program take another pass. */
  private static Twin overMonths(Months months, Twin x, int kind) {
    return switch (x.expr().monthly() ? kind : 0) {
      case 0 -> Twin.of(months.cumulative(x.expr()), x::sumTo);
      case 1 -> Twin.of(months.cumulative(x.expr()).at(MONTHS), (t, _) -> x.sumTo(t, MONTHS - 1));
      case 2 -> Twin.of(x.expr().at(3), (t, _) -> x.values().get(t)[2]);
      default ->
          Twin.of(
              months.previous(x.expr(), months.graph().constant(2)),
              (t, m) -> x.values().get(t)[Math.max(m - 2, 0)]);
    };
  }

  private static double[][] trials(List<Expr> roots) {
    return TrialValues.of(roots, new RandomSampler(1), 0, TRIALS, new Engine(1).workers());
  }
}
