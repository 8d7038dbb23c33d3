package gpurisk.bench.peers;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The peers' random numbers: the JDK's fastest generator under Commons RNG's ziggurats. */
final class PeerDraws {
  private static final double Z_90 = 1.2815515655446004;
  private static final int STEPS = 2048;

  private final SplittableRandom random;
  private final ZigguratSampler normal;
  private final ZigguratSampler exponential;

  PeerDraws(long seed) {
    random = new SplittableRandom(seed);
    normal = ZigguratSampler.NormalizedGaussian.of(random::nextLong);
    exponential = ZigguratSampler.Exponential.of(random::nextLong);
  }

  double normal() {
    return normal.sample();
  }

  double exponential() {
    return exponential.sample();
  }

  double uniform(double min, double max) {
    return min + (max - min) * random.nextDouble();
  }

  double triangular(double min, double mode, double max) {
    double u = random.nextDouble();
    return u * (max - min) < mode - min
        ? min + Math.sqrt(u * (max - min) * (mode - min))
        : max - Math.sqrt((1 - u) * (max - min) * (max - mode));
  }

  /** A normal score whose correlation with {@code z} is {@code r}. */
  double partner(double z, double r) {
    return r * z + Math.sqrt(1 - r * r) * normal();
  }

  record Lognormal(double median, double sigma) {
    static Lognormal between(double p10, double p90) {
      return new Lognormal(Math.sqrt(p10 * p90), Math.log(p90 / p10) / (2 * Z_90));
    }

    double at(double z) {
      return median * Math.exp(sigma * z);
    }
  }

  /** Quantiles tabulated against the normal score, which is quicker than any beta sampler. */
  static final class Pert {
    private final double[] values;

    Pert(double min, double mode, double max) {
      double range = max - min;
      var beta = BetaDistribution.of(1 + 4 * (mode - min) / range, 1 + 4 * (max - mode) / range);
      var normal = NormalDistribution.of(0, 1);
      values =
          table(
              STEPS + 1,
              i -> {
                double share = normal.cumulativeProbability(12.0 * i / STEPS - 6);
                return min + range * beta.inverseCumulativeProbability(share);
              });
    }

    double at(double z) {
      double x = (Math.min(Math.max(z, -6), 5.999) + 6) * (STEPS / 12.0);
      int i = (int) x;
      return values[i] + (x - i) * (values[i + 1] - values[i]);
    }
  }

  static double[] table(int length, IntToDoubleFunction entry) {
    double[] values = new double[length];
    Arrays.setAll(values, entry);
    return values;
  }
}
