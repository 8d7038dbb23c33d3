package gpurisk.engine.program;

import gpurisk.engine.fuse.LoopCache;
import gpurisk.engine.fuse.Tier;
import gpurisk.engine.graph.Expr;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.DoubleAdder;

/** The steps that compute some expressions for a column of trials. Threads may share it. */
public final class Program {
  /**
   * The trials in a column: enough to pay for each step's overhead, few enough to stay in cache.
   */
  public static final int WIDTH = 512;

  /**
   * The trials, times the months, at which a generated loop has paid for itself. Compiling one
   * takes the JIT about 0.2 s, and it saves about 1 ns each time.
   */
  private static final double BREAK_EVEN = 2e8;

  /** The work asked of this process. Until it could pay for any loop, none is looked for. */
  private static final DoubleAdder ASKED = new DoubleAdder();

  final List<Step> steps;
  final List<Expr> scalars;
  final List<Integer> results;
  final int columns;

  Program(List<Step> steps, List<Expr> scalars, List<Integer> results, int columns) {
    this.steps = steps;
    this.scalars = scalars;
    this.results = results;
    this.columns = columns;
  }

  /** Compiles expressions, none of which varies by month, to plain steps. */
  public static Program of(List<Expr> roots) {
    return new Assembler(Schedule.of(roots)).assemble(roots);
  }

  /**
   * Compiles for so many trials, with generated code wherever it will repay its cost. The system
   * property {@code gpurisk.tier} forces one tier for everything.
   */
  public static Program of(List<Expr> roots, long trials) {
    Program plain = of(roots);
    String forced = System.getProperty("gpurisk.tier");
    if (forced != null) {
      return plain.in(Tier.valueOf(forced.toUpperCase(Locale.ROOT)));
    }
    int months =
        plain.steps.stream()
            .mapToInt(step -> step instanceof Step.Loop loop ? loop.afterMonth().size() : 1)
            .max()
            .orElse(1);
    ASKED.add((double) trials * months);
    return ASKED.sum() < BREAK_EVEN
        ? plain
        : plain.fused(Tier.VECTOR.orAvailable(), trials, BREAK_EVEN);
  }

  /**
   * Returns this plain program with all that a tier can fuse fused, or all that the next best can.
   */
  public Program in(Tier tier) {
    return fused(tier.orAvailable(), 0, 0);
  }

  private Program fused(Tier tier, long trials, double threshold) {
    LoopFuser fuser =
        new LoopFuser(
            tier,
            (shape, repeats) ->
                LoopCache.ask(tier, shape, WIDTH, (double) trials * repeats, threshold),
            results);
    return new Program(fuser.fuse(steps, 1), scalars, results, columns);
  }
}
