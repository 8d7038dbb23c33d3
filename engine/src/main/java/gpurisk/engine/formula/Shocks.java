package gpurisk.engine.formula;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import gpurisk.engine.sample.Stream;
import java.util.List;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Fresh luck for every month, from the stream that a trial's draw seeds. */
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
        out[i] = Stream.uniform(seeds[i], month);
      }
    }

    @Override
    public Bounds bounds(List<Expr> arguments) {
      return Bounds.of(0x1p-53, 1 - 0x1p-53);
    }
  }

  /** A standard normal. Nothing needs it to keep the order of a uniform, so it is a ziggurat. */
  record Normal() implements Shocks {
    /** The stream positions set aside for a month. A ziggurat nearly always uses one. */
    private static final long POSITIONS = 1024;

    @Override
    public void apply(double[][] arguments, double[][] results, int count, int month) {
      Stream stream = new Stream();
      ZigguratSampler.NormalizedGaussian normal = ZigguratSampler.NormalizedGaussian.of(stream);
      double[] seeds = arguments[0];
      double[] out = results[0];
      for (int i = 0; i < count; i++) {
        stream.seek(seeds[i], month * POSITIONS);
        out[i] = normal.sample();
      }
    }

    /** One draw in 10^32 lies outside. */
    @Override
    public Bounds bounds(List<Expr> arguments) {
      return Bounds.of(-12, 12);
    }
  }
}
