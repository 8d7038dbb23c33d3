package gpurisk.engine.formula;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import gpurisk.engine.sample.SplitMixStream;
import gpurisk.engine.sample.Ziggurat;
import java.util.List;
import java.util.Optional;

/** Independent monthly draws, from the stream that a trial's draw seeds. */
public sealed interface Shocks extends Routine {
  @Override
  default boolean monthly() {
    return true;
  }

  /** A number in (0, 1). */
  record Uniform() implements Shocks {
    @Override
    public void apply(double[][] arguments, double[][] results, int count, int month) {
      double[] seeds = arguments[0];
      double[] out = results[0];
      for (int i = 0; i < count; i++) {
        out[i] = SplitMixStream.uniform(seeds[i], month);
      }
    }

    @Override
    public Bounds bounds(List<Expr> arguments) {
      return Bounds.of(0x1p-53, 1 - 0x1p-53);
    }
  }

  /** A standard normal. Nothing needs it to keep the order of a uniform, so it is a ziggurat. */
  record Normal(Draw seed) implements Shocks {
    @Override
    public Optional<Draw> normalStream() {
      return Optional.of(seed);
    }

    @Override
    public void apply(double[][] arguments, double[][] results, int count, int month) {
      throw new IllegalStateException("shocks are drawn by forOneThread()");
    }

    @Override
    public Routine forOneThread() {
      Ziggurat ziggurat = new Ziggurat();
      return (arguments, results, count, month) ->
          ziggurat.month(arguments[0], month, results[0], count);
    }

    /** One draw in 10^32 lies outside. */
    @Override
    public Bounds bounds(List<Expr> arguments) {
      return Bounds.of(-12, 12);
    }
  }
}
