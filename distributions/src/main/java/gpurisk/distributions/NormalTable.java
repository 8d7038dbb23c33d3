package gpurisk.distributions;

/**
 * The standard normal quantile as cubic Hermite pieces. The low six bits of the smaller tail's
 * exponent and the high six of its mantissa number its piece, so pieces narrow towards 0 as fast as
 * the curve steepens.
 */
final class NormalTable {
  private static final int SHIFT = 52 - 6;
  private static final int MASK = (1 << 12) - 1;
  private static final double SMALLEST = 0x1p-53;

  // |z| as a cubic in the distance from START. With one array a term, the mask proves every index.
  private static final double[] START = new double[MASK + 1];
  private static final double[] VALUE = new double[MASK + 1];
  private static final double[] SLOPE = new double[MASK + 1];
  private static final double[] SQUARE = new double[MASK + 1];
  private static final double[] CUBE = new double[MASK + 1];

  static {
    fill(START, VALUE, SLOPE, SQUARE, CUBE);
  }

  private NormalTable() {}

  /** Takes the arrays because static fields are slow to read until the class is initialised. */
  private static void fill(
      double[] start, double[] value, double[] slope, double[] square, double[] cube) {
    long first = Double.doubleToRawLongBits(SMALLEST) >>> SHIFT;
    long last = Double.doubleToRawLongBits(0.5) >>> SHIFT;
    for (long piece = first; piece <= last; piece++) {
      int at = (int) piece & MASK;
      start[at] = Double.longBitsToDouble(piece << SHIFT);
      value[at] = -StandardNormal.quantile(start[at]);
      slope[at] = -Math.exp(-StandardNormal.logDensity(value[at]));
      if (piece > first) {
        double width = start[at] - start[at - 1];
        double chord = (value[at] - value[at - 1]) / width;
        square[at - 1] = (3 * chord - 2 * slope[at - 1] - slope[at]) / width;
        cube[at - 1] = (slope[at - 1] + slope[at] - 2 * chord) / (width * width);
      }
    }
  }

  static void quantiles(double[] probabilities, double[] scores, int count) {
    for (int i = 0; i < count; i++) {
      scores[i] = quantile(probabilities[i]);
    }
  }

  static double quantile(double p) {
    // Rounding chooses the tail, because a branch would be mispredicted half the time.
    double signedTail = Math.rint(p) - p;
    double tail = Math.abs(signedTail);
    if (!(tail >= SMALLEST)) {
      return StandardNormal.quantile(p);
    }
    int at = (int) (Double.doubleToRawLongBits(signedTail) >>> SHIFT) & MASK;
    double t = tail - START[at];
    double size = VALUE[at] + t * (SLOPE[at] + t * (SQUARE[at] + t * CUBE[at]));
    return Math.copySign(size, signedTail);
  }
}
