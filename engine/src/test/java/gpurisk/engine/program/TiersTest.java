package gpurisk.engine.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gpurisk.engine.formula.Months;
import gpurisk.engine.fuse.Tier;
import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.graph.Op;
import gpurisk.engine.sample.RandomSampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Generated code against its twin, the plain kernels. */
@Tag("slow")
class TiersTest {
  private final TierPolicy policy = new TierPolicy();

  private static final int MONTHS = 14;
  private static final double[] CONSTANTS = {
    0, 1, -1, 0.3, 4, -650, Double.NaN, Double.NEGATIVE_INFINITY
  };

  @ParameterizedTest
  @EnumSource(names = {"FUSED", "VECTOR"})
  void randomGraphsGiveTheSameBits(Tier tier) {
    int fusedSteps = 0;
    for (int seed = 0; seed < 60; seed++) {
      List<Expr> roots = randomRoots(new SplittableRandom(seed));
      Program plain = Program.of(roots);
      Program fused = policy.force(plain, tier);
      fusedSteps += (int) flat(fused.steps).filter(Step.Fused.class::isInstance).count();
      Machine expected = new Machine(plain, new RandomSampler(seed));
      Machine found = new Machine(fused, new RandomSampler(seed));
      for (int count : new int[] {Program.WIDTH, 1 + seed}) {
        assertSame(expected, found, roots.size(), seed, count);
      }
    }
    assertThat(fusedSteps).isGreaterThan(200);
  }

  /** Small graphs with shocks, exponentials and a past, whose months start ahead of one loop. */
  @Test
  void loopsAcrossMonthsGiveTheSameBits() {
    assumeTrue(Tier.VECTOR.orAvailable() == Tier.VECTOR);
    List<Op> ops = List.of(Op.ADD, Op.MULTIPLY, Op.MAX, Op.SUBTRACT, Op.SIN);
    int ahead = 0;
    for (int seed = 0; seed < Integer.getInteger("fuzz.cases", 80); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Graph graph = new Graph();
      Months months = new Months(graph, 40);
      Expr draw = graph.draw(new Draw("u", false));
      Expr shocks = graph.draw(new Draw("shocks", true));
      Expr later = graph.forward();
      List<Expr> terms =
          new ArrayList<>(
              List.of(
                  draw,
                  months.scores(shocks),
                  months.walk(draw, graph.constant(0.9), shocks),
                  months.month().minus(draw.times(4)).clamp(0, 1),
                  months.previous(later, graph.constant(1), graph.constant(0))));
      while (terms.size() < 14) {
        Expr[] x = random.ints(2, 0, terms.size()).mapToObj(terms::get).toArray(Expr[]::new);
        Op op = ops.get(random.nextInt(ops.size()));
        terms.add(
            switch (random.nextInt(6)) {
              case 0 -> months.cumulative(x[0]);
              case 1 -> x[0].clamp(-3, 3).exp();
              default -> graph.apply(op, Arrays.copyOf(x, op.arity()));
            });
      }
      later.define(terms.get(random.nextInt(1, terms.size())).clamp(-2, 2));
      Program plain =
          Program.of(
              List.of(
                  months.total(terms.get(13).times(terms.get(2))),
                  terms.get(12).at(40),
                  terms.get(random.nextInt(1, 12)).at(1 + random.nextInt(40))));
      Program fused = policy.force(plain, Tier.VECTOR);
      ahead +=
          (int)
              fused.steps.stream()
                  .filter(
                      step ->
                          step instanceof Step.FusedMonths pass
                              && pass.start().stream().anyMatch(Step.Fused.class::isInstance))
                  .count();
      Machine expected = new Machine(plain, new RandomSampler(seed));
      Machine found = new Machine(fused, new RandomSampler(seed));
      assertSame(expected, found, 3, 0, Program.WIDTH);
      assertSame(expected, found, 3, 512, 9);
    }
    assertThat(ahead).isGreaterThan(30);
  }

  /** Runs long enough for the JIT to replace the interpreter's version of each operation. */
  @ParameterizedTest
  @EnumSource(names = {"FUSED", "VECTOR"})
  void compiledLoopsGiveTheSameBits(Tier tier) {
    Graph graph = new Graph();
    Months months = new Months(graph, 60);
    Expr x = months.month().times(graph.draw(new Draw("u", false)).minus(0.5));
    Expr odd = x.then(Op.SQRT).min(2).max(x.exp()).then(Op.SIGN);
    List<Expr> roots =
        List.of(
            months.total(x.exp()),
            months.highest(odd),
            months.total(x.below(1).select(x, odd.times(-0.0))));
    Machine expected = new Machine(Program.of(roots), new RandomSampler(1));
    Machine found = new Machine(policy.force(Program.of(roots), tier), new RandomSampler(1));
    for (int column = 0; column < 1500; column++) {
      assertSame(expected, found, roots.size(), (long) column * Program.WIDTH, Program.WIDTH);
    }
  }

  @ParameterizedTest
  @EnumSource
  void laterMonthsSkipARampThatIsOverAndLoseNothing(Tier tier) {
    Graph graph = new Graph();
    Months months = new Months(graph, 40);
    Expr delay = graph.draw(new Draw("delay", false)).times(3);
    Expr ramp = months.month().minus(delay).dividedBy(5).clamp(0, 1).times(delay);
    Program program =
        Program.of(List.of(delay, months.total(ramp.times(months.month())), ramp.at(39)));
    List<Step.Loop> loops =
        program.steps.stream()
            .filter(Step.Loop.class::isInstance)
            .map(Step.Loop.class::cast)
            .toList();
    assertThat(loops.getLast().body()).hasSizeLessThan(loops.getFirst().body().size() - 3);
    Machine machine = new Machine(policy.force(program, tier), new RandomSampler(2));
    machine.run(0, 100);
    for (int i = 0; i < 100; i++) {
      double late = machine.result(0)[i];
      double sum = 0;
      for (int m = 1; m <= 40; m++) {
        sum += Math.clamp((m - late) / 5, 0, 1) * late * m;
      }
      assertThat(machine.result(1)[i]).isEqualTo(sum);
      assertThat(machine.result(2)[i]).isEqualTo(late);
    }
  }

  @Test
  void onlyLongRunsGetGeneratedCode() {
    Graph graph = new Graph();
    Months months = new Months(graph, 60);
    Expr u = graph.draw(new Draw("u", false));
    List<Expr> roots =
        List.of(months.total(months.month().times(u).then(Op.SQRT).dividedBy(u).then(Op.SQRT)));
    assertThat(flat(policy.choose(Program.of(roots), 100_000).steps))
        .noneMatch(TiersTest::isGenerated);
    assertThat(flat(policy.choose(Program.of(roots), 10_000_000).steps))
        .anyMatch(TiersTest::isGenerated);
  }

  private static void assertSame(
      Machine expected, Machine found, int roots, long first, int count) {
    expected.run(first, count);
    found.run(first, count);
    for (int root = 0; root < roots; root++) {
      assertThat(Arrays.mismatch(found.result(root), 0, count, expected.result(root), 0, count))
          .as("root %d from trial %d", root, first)
          .isEqualTo(-1);
    }
  }

  /** Only some terms are roots, so that the others may stay in registers. */
  private static List<Expr> randomRoots(SplittableRandom random) {
    Graph graph = new Graph();
    Months months = new Months(graph, MONTHS);
    List<Expr> terms = new ArrayList<>(List.of(months.month()));
    for (int i = 0; i < 3; i++) {
      Expr draw = graph.draw(new Draw("draw " + i, false));
      terms.add(graph.constant(CONSTANTS[random.nextInt(CONSTANTS.length)]));
      terms.add(draw.minus(0.5));
      terms.add(months.month().minus(draw.times(4)).clamp(0, i + 1));
    }
    while (terms.size() < 70) {
      Op op = List.of(Op.values()).get(random.nextInt(Op.values().length));
      Expr[] x = random.ints(op.arity(), 0, terms.size()).mapToObj(terms::get).toArray(Expr[]::new);
      terms.add(
          switch (random.nextInt(16)) {
            case 0 -> months.cumulative(x[0]);
            case 1 -> months.highest(x[0]);
            case 2 -> months.growth(x[0]);
            case 3 -> months.previous(x[0], graph.constant(2));
            default -> graph.apply(op, x);
          });
    }
    return terms.subList(58, 70).stream().map(term -> term.at(1 + random.nextInt(MONTHS))).toList();
  }

  private static Stream<Step> flat(List<Step> steps) {
    return steps.stream()
        .flatMap(step -> step instanceof Step.Loop loop ? loop.body().stream() : Stream.of(step));
  }

  private static boolean isGenerated(Step step) {
    return step instanceof Step.Fused || step instanceof Step.FusedMonths;
  }
}
