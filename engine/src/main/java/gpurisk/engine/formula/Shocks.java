package gpurisk.engine.formula;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import gpurisk.engine.program.Program;
import gpurisk.engine.sample.SplitMixStream;
import gpurisk.engine.sample.Ziggurat;
import java.util.List;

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
  record Normal() implements Shocks {
    @Override
    public void apply(double[][] arguments, double[][] results, int count, int month) {
      throw new IllegalStateException("shocks are drawn by forOneThread()");
    }

    @Override
    public Routine forOneThread() {
      Ziggurat ziggurat = new Ziggurat();
      double[] next = new double[Program.WIDTH];
      return (arguments, results, count, month) -> {
        if (month == 1) {
          ziggurat.start(arguments[0], count);
        }
        if (month % 2 == 1) {
          ziggurat.pair(month / 2, results[0], next, count);
        } else {
          System.arraycopy(next, 0, results[0], 0, count);
        }
      };
    }

    /** One draw in 10^32 lies outside. */
    @Override
    public Bounds bounds(List<Expr> arguments) {
      return Bounds.of(-12, 12);
    }
  }
}
