package gpurisk.engine.program;

import gpurisk.engine.fuse.LoopCache;
import gpurisk.engine.fuse.Tier;
import java.util.Locale;
import java.util.concurrent.atomic.DoubleAdder;
import org.jspecify.annotations.Nullable;

/**
 * Decides which stretches of arithmetic get generated code, and keeps that code. The system
 * property {@code gpurisk.tier} forces one tier for everything.
 */
public final class TierPolicy {
  /**
   * The trials, times the months, at which loading the means to generate code has paid for itself.
   */
  private static final double WORTH_LOADING = 2e8;

  /**
   * The operations at which one generated loop has: compiling it takes the JIT about 0.1 s, and it
   * saves about 0.2 ns on each.
   */
  private static final double WORTH_COMPILING = 5e8;

  private final @Nullable String forced = System.getProperty("gpurisk.tier");
  private final LoopCache loops = new LoopCache();

  /** The work asked for so far. Until it could pay for any loop, none is looked for. */
  private final DoubleAdder asked = new DoubleAdder();

  /**
   * Returns a plain program with generated code wherever so many more trials will repay its cost.
   */
  public Program choose(Program plain, long trials) {
    if (forced != null) {
      return force(plain, Tier.valueOf(forced.toUpperCase(Locale.ROOT)));
    }
    int months =
        plain.steps.stream()
            .mapToInt(step -> step instanceof Step.Loop loop ? loop.afterMonth().size() : 1)
            .max()
            .orElse(1);
    asked.add((double) trials * months);
    return asked.sum() < WORTH_LOADING
        ? plain
        : fused(plain, Tier.VECTOR.orAvailable(), trials, WORTH_COMPILING);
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
                loops.ask(
                    tier,
                    shape,
                    Program.WIDTH,
                    (double) trials * repeats * shape.size(),
                    threshold),
            plain.results);
    return new Program(fuser.fuse(plain.steps, 1), plain.scalars, plain.results, plain.columns);
  }
}
