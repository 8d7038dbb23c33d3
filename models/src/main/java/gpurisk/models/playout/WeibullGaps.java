package gpurisk.models.playout;

import gpurisk.engine.graph.FastExp;
import gpurisk.engine.sample.SplitMixStream;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Faults whose gaps are independent and Weibull. */
public record WeibullGaps() implements FaultPattern {
  @Override
  public Clock clock() {
    return new Renewals();
  }

  /** Works in logarithms, because a small shape's scale is beyond a double. */
  private static final class Renewals implements Clock {
    private static final long START = 1L << 40;

    private final SplitMixStream failureSeed = new SplitMixStream();
    private final ContinuousSampler exponential = ZigguratSampler.Exponential.of(failureSeed);
    private ContinuousSampler straddling = exponential;
    private double power;
    private double lnGamma;
    private double lnScale;
    private double due;

    @Override
    public void start(double seed, double rate, double shape) {
      if (power != 1 / shape) {
        power = 1 / shape;
        lnGamma = LogGamma.value(1 + power);
        straddling = AhrensDieterMarsagliaTsangGammaSampler.of(failureSeed, 1 + power, 1);
      }
      lnScale = -Math.log(rate) - lnGamma;
      // A random moment falls in a gap with odds that grow with its length, and anywhere within it.
      failureSeed.seek(seed, START);
      due = SplitMixStream.unit(failureSeed.nextLong()) * gap(straddling.sample());
      failureSeed.seek(seed, 0);
    }

    @Override
    public double next() {
      double now = due;
      due += gap(exponential.sample());
      return now;
    }

    private double gap(double hazard) {
      return FastExp.of(lnScale + power * Math.log(hazard));
    }
  }
}
