package gpurisk.distributions;

import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.Erfcx;
import org.apache.commons.numbers.gamma.InverseErfc;

/** Converts between probabilities and normal scores. */
public final class StandardNormal {
  /** Probabilities below this are near underflow, and are handled as logarithms. */
  static final double TINY = 1e-280;

  private static final double ROOT_2 = Math.sqrt(2);
  private static final double LOG_ROOT_2_PI = 0.5 * Math.log(2 * Math.PI);
  private static final double LOG_HALF = Math.log(0.5);

  private StandardNormal() {}

  /** Returns the score whose cumulative probability is {@code p}; 0 and 1 give the infinities. */
  public static double quantile(double p) {
    return 0 - ROOT_2 * InverseErfc.value(2 * p);
  }

  /** Returns the probability that a standard normal is at most {@code z}. */
  public static double cdf(double z) {
    return 0.5 * Erfc.value(-z / ROOT_2);
  }

  /**
   * Maps the first {@code count} probabilities to scores, with an error under 1e-9. The two arrays
   * may be the same.
   */
  public static void quantiles(double[] p, double[] z, int count) {
    NormalTable.quantiles(p, z, count);
  }

  /**
   * Maps the first {@code count} scores to probabilities inside (0, 1), with an error under 1e-8.
   */
  public static void probabilities(double[] z, double[] p, int count) {
    DirectQuantiles.NormalCdf.TABLE.fromScores(z, p, count);
    for (int i = 0; i < count; i++) {
      p[i] = Math.max(Math.min(p[i], 1 - 0x1p-53), 0x1p-53);
    }
  }

  static double logDensity(double z) {
    return -0.5 * z * z - LOG_ROOT_2_PI;
  }

  static double logCdf(double z) {
    if (z > 0) {
      return Math.log1p(-cdf(-z));
    }
    return z > -30 ? Math.log(cdf(z)) : Math.log(0.5 * Erfcx.value(-z / ROOT_2)) - 0.5 * z * z;
  }

  /** Returns the probability between two scores. */
  static double between(double low, double high) {
    return low > 0 ? cdf(-low) - cdf(-high) : cdf(high) - cdf(low);
  }

  /** Returns the logarithm of the probability between two scores. */
  static double logBetween(double low, double high) {
    if (low >= high) {
      return Double.NEGATIVE_INFINITY;
    }
    if (low > 0) {
      return logBetween(-high, -low);
    }
    double logHigh = logCdf(high);
    double logLow = logCdf(low);
    return logLow < logHigh
        ? logHigh + Math.log(-Math.expm1(logLow - logHigh))
        : Double.NEGATIVE_INFINITY;
  }

  /** Inverts {@link #logCdf}. A logarithm that rounding has put above 0 counts as 0. */
  static double quantileOfLog(double logP) {
    if (logP > LOG_HALF) {
      return -quantile(-Math.expm1(Math.min(logP, 0)));
    }
    if (logP > -600) {
      return quantile(Math.exp(logP));
    }
    if (logP < -1e18) {
      return -ROOT_2 * Math.sqrt(-logP);
    }
    double z = -Math.sqrt(-2 * logP - Math.log(-4 * Math.PI * logP));
    for (int newtonStep = 0; newtonStep < 3; newtonStep++) {
      z += (logCdf(z) - logP) / (z + 1 / z);
    }
    return z;
  }

  /** Returns the score that splits the probability so, from whichever tail has more digits. */
  static double scoreOfTails(double below, double above) {
    return below <= above ? quantile(below) : -quantile(above);
  }

  static double scoreOfLogTails(double logBelow, double logAbove) {
    return logBelow <= logAbove ? quantileOfLog(logBelow) : -quantileOfLog(logAbove);
  }
}
