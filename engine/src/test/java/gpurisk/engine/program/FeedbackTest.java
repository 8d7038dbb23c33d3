package gpurisk.engine.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.engine.formula.Months;
import gpurisk.engine.fuse.Tier;
import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.engine.graph.Op;
import gpurisk.engine.sample.RandomSampler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Values that depend on their own past, against a plain loop through the months. */
class FeedbackTest {
  private static final int MONTHS = 12;
  private static final int TRIALS = 40;
  private static final int STATES = 3;
  private static final List<Op> OPS =
      List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.MIN, Op.MAX, Op.LESS, Op.AT_MOST, Op.EQUAL);

  private final Graph graph = new Graph();
  private final Months months = new Months(graph, MONTHS);
  private final Expr draw = graph.draw(new Draw("u", false));

  /** A step of a random system: an operation on two earlier terms, or with none, a running sum. */
  private record Term(Op op, int a, int b) {}

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void randomSystemsGiveThePlainLoopsBitsOnEveryTier(Tier tier) {
    for (int seed = 0; seed < 40; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      int[] lags = random.ints(STATES, 1, 4).toArray();
      List<Expr> forwards = Stream.generate(graph::forward).limit(STATES).toList();
      // The ramp settles after month 4, so later months run a shorter body.
      List<Expr> terms =
          new ArrayList<>(List.of(draw, months.month().minus(draw.times(3)).clamp(0, 1)));
      for (int s = 0; s < STATES; s++) {
        terms.add(
            months.previous(
                forwards.get(s), graph.constant(lags[s]), s == 0 ? draw : graph.constant(s)));
      }
      List<Term> steps = new ArrayList<>();
      while (steps.size() < 12) {
        Term step =
            new Term(
                random.nextInt(6) == 0 ? null : OPS.get(random.nextInt(OPS.size())),
                random.nextInt(terms.size()),
                random.nextInt(terms.size()));
        steps.add(step);
        terms.add(
            step.op == null
                ? months.cumulative(terms.get(step.a))
                : graph.apply(step.op, terms.get(step.a), terms.get(step.b)).clamp(-9, 9));
      }
      int[] defined = random.ints(STATES, 1, terms.size()).toArray();
      IntStream.range(0, STATES).forEach(s -> forwards.get(s).define(terms.get(defined[s])));
      int read = random.nextInt(2, terms.size());
      int month = random.nextInt(1, MONTHS + 1);

      Machine machine =
          new Machine(
              new TierPolicy()
                  .force(
                      Program.of(
                          List.of(draw, terms.get(read).at(month), forwards.getLast().at(MONTHS))),
                      tier),
              new RandomSampler(seed));
      machine.run(0, Program.WIDTH);
      machine.run(7, TRIALS);
      for (int trial = 0; trial < TRIALS; trial++) {
        double[][] plain = plain(machine.result(0)[trial], lags, defined, steps);
        assertThat(new double[] {machine.result(1)[trial] + 0.0, machine.result(2)[trial] + 0.0})
            .as("seed %d", seed)
            .containsExactly(plain[month][read] + 0.0, plain[MONTHS][defined[STATES - 1]] + 0.0);
      }
    }
  }

  @Test
  void aLoopMayUseTheTotalOfAnother() {
    Expr first = compounding(draw);
    Expr second = graph.forward();
    // Only the way back round the loop shows that the total needs a pass of its own.
    Expr last = months.previous(second, graph.constant(1), graph.constant(0));
    second.define(last.plus(months.total(first)));
    double[][] found = trials(draw, last.at(MONTHS));
    for (int trial = 0; trial < TRIALS; trial++) {
      double rate = found[0][trial];
      assertThat(found[1][trial])
          .isCloseTo(
              (MONTHS - 1) * (1 + rate) * (Math.pow(1 + rate, MONTHS) - 1) / rate,
              withinPercentage(1e-8));
    }
  }

  @Test
  void substitutingMakesANewLoopAndLeavesTheOld() {
    Expr end = compounding(draw).at(MONTHS);
    Expr held = GraphTraversal.substitute(end, Map.of(draw, graph.constant(0.5)));
    assertThat(GraphTraversal.draws(List.of(held))).isEmpty();
    double[][] found = trials(draw, end, held);
    for (int trial = 0; trial < TRIALS; trial++) {
      assertThat(found[1][trial])
          .isCloseTo(Math.pow(1 + found[0][trial], MONTHS), withinPercentage(1e-10));
      assertThat(found[2][trial]).isEqualTo(Math.pow(1.5, MONTHS));
    }
  }

  private Expr compounding(Expr rate) {
    Expr balance = graph.forward();
    balance.define(
        months.previous(balance, graph.constant(1), graph.constant(1)).times(rate.plus(1)));
    return balance;
  }

  private static double[][] trials(Expr... roots) {
    Machine machine = new Machine(Program.of(List.of(roots)), new RandomSampler(1));
    machine.run(0, TRIALS);
    return IntStream.range(0, roots.length).mapToObj(machine::result).toArray(double[][]::new);
  }

  /** Returns each term in each month from 1. */
  private static double[][] plain(double u, int[] lags, int[] defined, List<Term> steps) {
    double[][] values = new double[MONTHS + 1][2 + STATES + steps.size()];
    for (int m = 1; m <= MONTHS; m++) {
      double[] now = values[m];
      now[0] = u;
      now[1] = Math.clamp(m - u * 3, 0, 1);
      for (int s = 0; s < STATES; s++) {
        now[2 + s] = m > lags[s] ? values[m - lags[s]][defined[s]] : s == 0 ? u : s;
      }
      for (int i = 2 + STATES; i < now.length; i++) {
        Term step = steps.get(i - 2 - STATES);
        now[i] =
            step.op == null
                ? values[m - 1][i] + now[step.a]
                : Math.clamp(step.op.apply(now[step.a], now[step.b], 0), -9, 9);
      }
    }
    return values;
  }
}
