package gpurisk.engine.program;

import gpurisk.engine.fuse.LoopCache;
import gpurisk.engine.fuse.Tier;
import gpurisk.engine.graph.Expr;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.DoubleAdder;
import org.jspecify.annotations.Nullable;

/**
 * Decides which stretches of arithmetic get generated code, and keeps that code. The system
 * property {@code gpurisk.tier} forces one tier for everything.
 */
public final class TierPolicy {
  /**
   * The trials, times the months, at which a generated loop has paid for itself. Compiling one
   * takes the JIT about 0.2 s, and it saves about 1 ns each time.
   */
  private static final double BREAK_EVEN = 2e8;

  private final @Nullable String forced = System.getProperty("gpurisk.tier");
  private final LoopCache loops = new LoopCache();

  /** The work asked for so far. Until it could pay for any loop, none is looked for. */
  private final DoubleAdder asked = new DoubleAdder();

  /** Compiles for so many trials, with generated code wherever it will repay its cost. */
  public Program compile(List<Expr> roots, long trials) {
    Program plain = Program.of(roots);
    if (forced != null) {
      return force(plain, Tier.valueOf(forced.toUpperCase(Locale.ROOT)));
    }
    int months =
        plain.steps.stream()
            .mapToInt(step -> step instanceof Step.Loop loop ? loop.afterMonth().size() : 1)
            .max()
            .orElse(1);
    asked.add((double) trials * months);
    return asked.sum() < BREAK_EVEN
        ? plain
        : fused(plain, Tier.VECTOR.orAvailable(), trials, BREAK_EVEN);
  }

  /** Fuses all of a plain program that a tier can, or all that the next best tier can. */
  public Program force(Program plain, Tier tier) {
    return fused(plain, tier.orAvailable(), 0, 0);
  }

  private Program fused(Program plain, Tier tier, long trials, double threshold) {
    LoopFuser fuser =
        new LoopFuser(
            tier,
            (shape, repeats) ->
                loops.ask(tier, shape, Program.WIDTH, (double) trials * repeats, threshold),
            plain.results);
    return new Program(fuser.fuse(plain.steps, 1), plain.scalars, plain.results, plain.columns);
  }
}
