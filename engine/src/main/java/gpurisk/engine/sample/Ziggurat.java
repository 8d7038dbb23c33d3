package gpurisk.engine.sample;

import gpurisk.distributions.StandardNormal;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Standard normals for a column of trials by Marsaglia and Tsang's ziggurat (2000), two from each
 * hash. A month's shock is the commonest draw by far, and this is over twice as fast as the
 * library's sampler, which still serves the one draw in 500 that is rejected. For one thread.
 */
public final class Ziggurat {
  private static final int LAYERS = 1024;

  /** Where the tail starts: the value at which this many layers of equal area fill the curve. */
  private static final double TAIL = 4.038849846109505;

  private static final double TAIL_SHARE = StandardNormal.cdf(-TAIL);

  /** A draw is 31 bits: a point across a layer, whose low bits also choose the layer and sign. */
  private static final int POINT = Integer.MAX_VALUE;

  private static final int SIDE = 2 * LAYERS - 1;

  /** The stream positions set aside for one hash, of which rejections use a few. */
  private static final long POSITIONS = 1024;

  private static final double[] STEP = new double[2 * LAYERS];

  /** The points nearer 0 than this are under the curve at any height in the layer. */
  private static final int[] INNER = new int[2 * LAYERS];

  private static final double[] FLOOR = new double[LAYERS + 1];

  static {
    double area = TAIL * height(TAIL) + Math.sqrt(2 * Math.PI) * TAIL_SHARE;
    double width = area / height(TAIL);
    for (int layer = 0; layer < LAYERS; layer++) {
      FLOOR[layer + 1] = Math.min(FLOOR[layer] + area / width, 1);
      double above = Math.sqrt(-2 * Math.log(FLOOR[layer + 1]));
      for (int side = 2 * layer; side < 2 * layer + 2; side++) {
        STEP[side] = (side % 2 == 0 ? width : -width) / POINT;
        INNER[side] = (int) (above / width * POINT);
      }
      width = above;
    }
  }

  private long[] keys = {};
  private long[] hashes = {};
  private double[] next = {};

  /**
   * Fills a column with one month of the streams that these draws seed. Months come in order from
   * 1.
   */
  public void month(double[] seeds, int month, double[] column, int count) {
    if (month == 1) {
      start(seeds, count);
    }
    if (month % 2 == 1) {
      pair(month / 2, column, next, count);
    } else {
      System.arraycopy(next, 0, column, 0, count);
    }
  }

  /** Starts on the streams that these draws seed. */
  void start(double[] seeds, int count) {
    if (keys.length < count) {
      keys = new long[count];
      hashes = new long[count];
      next = new double[count];
    }
    for (int i = 0; i < count; i++) {
      keys[i] = Double.doubleToRawLongBits(seeds[i]);
    }
  }

  /** Fills two columns with the normals of one pair in each trial's stream. */
  void pair(int pair, double[] first, double[] second, int count) {
    long position = pair * POSITIONS;
    hash(keys, position, hashes, count);
    for (int i = inner(hashes, first, second, 0, count);
        i < count;
        i = inner(hashes, first, second, i + 1, count)) {
      first[i] = settled((int) hashes[i] & POINT, keys[i], position + 1);
      second[i] = settled((int) (hashes[i] >>> 33), keys[i], position + POSITIONS / 2);
    }
  }

  /** A loop of its own, so that the JIT vectorises it. */
  private static void hash(long[] keys, long position, long[] hashes, int count) {
    for (int i = 0; i < count; i++) {
      hashes[i] = SplitMixStream.at(keys[i], position);
    }
  }

  /** Draws until a trial needs more than a look-up, and returns it. A call here would slow all. */
  private static int inner(long[] hashes, double[] first, double[] second, int from, int to) {
    for (int i = from; i < to; i++) {
      int a = (int) hashes[i] & POINT;
      int b = (int) (hashes[i] >>> 33);
      first[i] = a * STEP[a & SIDE];
      second[i] = b * STEP[b & SIDE];
      if (a >= INNER[a & SIDE] || b >= INNER[b & SIDE]) {
        return i;
      }
    }
    return to;
  }

  private static double settled(int point, long key, long spare) {
    double x = point * STEP[point & SIDE];
    if (point < INNER[point & SIDE]) {
      return x;
    }
    int layer = (point & SIDE) / 2;
    double u = SplitMixStream.unit(SplitMixStream.at(key, spare));
    if (layer == 0) {
      return Math.copySign(StandardNormal.quantile(u * TAIL_SHARE), x);
    }
    if (FLOOR[layer] + u * (FLOOR[layer + 1] - FLOOR[layer]) < height(x)) {
      return x;
    }
    SplitMixStream stream = new SplitMixStream();
    stream.seek(Double.longBitsToDouble(key), spare + 1);
    return ZigguratSampler.NormalizedGaussian.of(stream).sample();
  }

  private static double height(double x) {
    return Math.exp(-x * x / 2);
  }
}
