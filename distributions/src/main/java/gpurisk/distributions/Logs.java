package gpurisk.distributions;

/** Arithmetic on logarithms that neither overflows nor cancels. */
final class Logs {
  private Logs() {}

  /** Returns ln(e^a + e^b). */
  static double add(double a, double b) {
    double larger = Math.max(a, b);
    return Double.isInfinite(larger) ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
  }

  /** Returns ln(a / b) of positive numbers, even when the ratio is beyond a double's range. */
  static double ratio(double a, double b) {
    double ratio = a / b;
    return ratio > 1e-300 && ratio < 1e300 ? Math.log(ratio) : Math.log(a) - Math.log(b);
  }

  /** Returns e^t - 1 - t. */
  static double expBeyondLinear(double t) {
    if (Math.abs(t) > 0.05) {
      return Math.exp(t) - 1 - t;
    }
    double high = 1.0 / 720 + t * (1.0 / 5040 + t * (1.0 / 40320 + t * (1.0 / 362880)));
    return t * t * (0.5 + t * (1.0 / 6 + t * (1.0 / 24 + t * (1.0 / 120 + t * high))));
  }
}
