package gpurisk.distributions;

import java.util.function.IntToDoubleFunction;
import org.apache.commons.numbers.gamma.LogGamma;

/**
 * A standard gamma or beta variable, seen through a <em>position</em>: its logarithm or logit, less
 * that of its mean. The normal score is nearly a straight line in the position, so Halley's method
 * needs about two steps, and no tail underflows.
 */
sealed interface Shape permits GammaShape, BetaShape {
  /**
   * From this shape on, the library's series need thousands of terms, and the saddlepoint formula
   * is within 1e-9 of the score.
   */
  double LARGE = 1e5;

  /** Returns the normal score at a finite position. */
  double score(double position);

  /** Returns the position's log density at its mode, which is 0. */
  double logPeak();

  /** Returns how far the log density is below its peak. */
  double drop(double position);

  /** Returns the derivative of {@link #drop}. */
  double dropSlope(double position);

  /** Returns a starting point for {@link #position}. */
  double guess(double z, double logPeak);

  /** Inverts {@link #score}, by Halley's method inside a shrinking bracket. */
  default double position(double z) {
    if (!Double.isFinite(z)) {
      return z;
    }
    double logPeak = logPeak();
    double low = Double.NEGATIVE_INFINITY;
    double high = Double.POSITIVE_INFINITY;
    double y = guess(z, logPeak);
    for (int i = 0; i < 200 && Double.isFinite(y); i++) {
      double score = score(y);
      if (score < z) {
        low = y;
      } else {
        high = y;
      }
      double slope = Math.exp(logPeak - drop(y) - StandardNormal.logDensity(score));
      double newton = (z - score) / slope;
      double bend = 0.5 * newton * (score * slope - dropSlope(y));
      double next = y + newton / (1 + Math.clamp(bend, -0.5, 1));
      // The error left by a step is of the order of the cube of these.
      if (Math.abs(z - score) < 1e-4 && Math.abs(bend) < 1e-4 && Math.abs(newton) < 1e-4) {
        return next;
      }
      if (!(next > low && next < high) || (i > 8 && i % 2 == 0)) {
        next = split(low, high);
        if (next == low || next == high) {
          return next;
        }
      }
      y = next;
    }
    return y;
  }

  /** Returns a point inside a bracket, which may be open or span many orders of magnitude. */
  private static double split(double low, double high) {
    if (low == Double.NEGATIVE_INFINITY) {
      return high - 1 - 2 * Math.abs(high);
    }
    if (high == Double.POSITIVE_INFINITY) {
      return low + 1 + 2 * Math.abs(low);
    }
    if (low < 0 && high > 0) {
      return 0;
    }
    double near = 1 + Math.min(Math.abs(low), Math.abs(high));
    double far = Math.max(Math.abs(low), Math.abs(high));
    return far > 4 * near
        ? Math.copySign(Math.sqrt(near) * Math.sqrt(far), low + high)
        : 0.5 * low + 0.5 * high;
  }

  /**
   * Returns Barndorff-Nielsen's r* approximation of the score, from the distance to the mean in
   * standard deviations and a sixth of the skewness, which is its limit at the mean.
   */
  default double saddlepointScore(double position, double deviations, double sixthOfSkew) {
    double r = Math.copySign(Math.sqrt(2 * drop(position)), position);
    if (Math.abs(r) < 1e-3) {
      return r + sixthOfSkew;
    }
    return Double.isFinite(r) ? r + Math.log(deviations / r) / r : r;
  }

  /**
   * Returns the score of a lower tail too small for the library: the density over {@code divisor}
   * times 1 + d(1) / (1 + d(2) / ...). That fraction converges in a few terms so far out.
   */
  default double farScore(double position, double divisor, IntToDoubleFunction d) {
    double fraction = 1;
    for (int term = 24; term >= 1; term--) {
      fraction = 1 + d.applyAsDouble(term) / fraction;
    }
    double logTail = logPeak() - drop(position) - Math.log(divisor);
    return StandardNormal.quantileOfLog(fraction > 0 ? logTail - Math.log(fraction) : logTail);
  }

  /** Returns ln(a^a e^-a / Gamma(a)), by Stirling's series where its terms would cancel. */
  static double logGammaPeak(double a) {
    if (a < 20) {
      return a * Math.log(a) - a - LogGamma.value(a);
    }
    double s = 1 / (a * a);
    return 0.5 * Math.log(a / (2 * Math.PI))
        - (1.0 / 12 - s * (1.0 / 360 - s * (1.0 / 1260 - s / 1680))) / a;
  }
}
