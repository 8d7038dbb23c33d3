package gpurisk.distributions;

/**
 * The standard normal quantile as cubic Hermite pieces. The smaller tail's exponent and first six
 * bits of mantissa number its piece, so pieces narrow towards 0 as fast as the curve steepens.
 */
final class NormalTable {
  private static final int SHIFT = 52 - 6;
  private static final int FIRST = (int) (Double.doubleToRawLongBits(0x1p-53) >>> SHIFT);
  private static final int PIECES = (int) (Double.doubleToRawLongBits(0.5) >>> SHIFT) - FIRST + 1;

  /** Four coefficients a piece, of |z| in the distance from the piece's start. */
  private static final double[] CUBICS = cubics();

  private NormalTable() {}

  static void quantiles(double[] probabilities, double[] scores, int count) {
    double[] c = CUBICS;
    for (int i = 0; i < count; i++) {
      double p = probabilities[i];
      // Masks choose the tail, because a branch would be mispredicted half the time.
      long lowerHalf = Double.doubleToRawLongBits(p - 0.5) >> 63;
      long tail =
          (Double.doubleToRawLongBits(p) & lowerHalf)
              | (Double.doubleToRawLongBits(1 - p) & ~lowerHalf);
      int at = 4 * ((int) (tail >>> SHIFT) - FIRST);
      if (at >= 0 && at < c.length - 3) {
        double t = Double.longBitsToDouble(tail) - Double.longBitsToDouble(tail & (-1L << SHIFT));
        double size = c[at] + t * (c[at + 1] + t * (c[at + 2] + t * c[at + 3]));
        scores[i] = Math.copySign(size, p - 0.5);
      } else {
        scores[i] = StandardNormal.quantile(p);
      }
    }
  }

  private static double[] cubics() {
    double[] c = new double[4 * PIECES];
    double start = 0;
    for (int piece = 0; piece < PIECES; piece++) {
      double p = Double.longBitsToDouble((long) (FIRST + piece) << SHIFT);
      double z = StandardNormal.quantile(p);
      int at = 4 * piece;
      c[at] = -z;
      c[at + 1] = -Math.exp(-StandardNormal.logDensity(z));
      if (piece > 0) {
        double width = p - start;
        double chord = (c[at] - c[at - 4]) / width;
        c[at - 2] = (3 * chord - 2 * c[at - 3] - c[at + 1]) / width;
        c[at - 1] = (c[at - 3] + c[at + 1] - 2 * chord) / (width * width);
      }
      start = p;
    }
    return c;
  }
}
