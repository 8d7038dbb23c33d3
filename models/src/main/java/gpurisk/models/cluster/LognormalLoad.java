package gpurisk.models.cluster;

import gpurisk.distributions.StandardNormal;
import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import gpurisk.engine.graph.Routine;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * The mean of min(demand * X, limit), where X is lognormal with mean 1: the lognormal's limited
 * expected value. It needs two normal probabilities in every month of every trial, so it reads them
 * from a table, by cubic Hermite interpolation that is good to 1e-10.
 */
record LognormalLoad() implements Routine {
  private static final double REACH = 8.5;
  private static final int STEPS_PER_UNIT = 64;
  private static final double[] PROBABILITIES = table(StandardNormal::cdf);
  private static final double[] SLOPES =
      table(z -> StrictMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI) / STEPS_PER_UNIT);

  /** Takes the standard deviation of X. */
  static Expr served(Expr demand, Expr limit, Expr spread) {
    Expr sigma = spread.times(spread).plus(1).ln().max(0).then(Op.SQRT);
    return sigma.is(0)
        ? demand.min(limit)
        : demand.graph().call(new LognormalLoad(), List.of(demand, limit, sigma));
  }

  @Override
  public void apply(double[][] arguments, double[][] results, int count, int month) {
    double[] demand = arguments[0];
    double[] limit = arguments[1];
    double[] sigma = arguments[2];
    double[] out = results[0];
    // With the logarithms in a loop of their own, the processor overlaps the trials of each.
    for (int i = 0; i < count; i++) {
      out[i] = Math.log(limit[i] / demand[i]);
    }
    for (int i = 0; i < count; i++) {
      double most = Math.min(demand[i], limit[i]);
      double score = out[i] / sigma[i];
      double served = demand[i] * cdf(score - sigma[i] / 2) + limit[i] * cdf(-score - sigma[i] / 2);
      out[i] = most > 0 && sigma[i] != 0 && !(served > most) ? served : most;
    }
  }

  @Override
  public Bounds bounds(List<Expr> arguments) {
    return arguments.stream().allMatch(each -> each.bounds().within(0, Double.MAX_VALUE))
        ? Bounds.of(0, Math.min(arguments.get(0).bounds().high(), arguments.get(1).bounds().high()))
        : Bounds.UNKNOWN;
  }

  static double cdf(double z) {
    if (Math.abs(z) >= REACH) {
      return z < 0 ? 0 : 1;
    }
    double position = (z + REACH) * STEPS_PER_UNIT;
    int i = (int) position;
    double t = position - i;
    double rise = PROBABILITIES[i + 1] - PROBABILITIES[i];
    return PROBABILITIES[i]
        + t * (rise + (1 - t) * ((1 - t) * (SLOPES[i] - rise) - t * (SLOPES[i + 1] - rise)));
  }

  private static double[] table(DoubleUnaryOperator function) {
    return IntStream.rangeClosed(0, (int) (2 * REACH * STEPS_PER_UNIT) + 1)
        .mapToDouble(i -> function.applyAsDouble((double) i / STEPS_PER_UNIT - REACH))
        .toArray();
  }
}
