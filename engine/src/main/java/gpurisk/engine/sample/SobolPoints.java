package gpurisk.engine.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/**
 * Sobol's sequence, with Owen's scrambling by a hash (Laine and Karras, 2011). Trial i takes point
 * i / n of scramble i mod n.
 *
 * @param scrambleBits the logarithm of n, to base 2
 */
record SobolPoints(int scrambleBits) {
  static final int MOST_DIMENSIONS = 1000;

  /** The library gives 2^30 points. Later trials repeat them under other scrambles. */
  private static final int BITS = 30;

  /**
   * Each dimension's direction numbers, with their bits reversed, which is how they are scrambled.
   */
  private static final List<long[]> DIRECTIONS = new ArrayList<>();

  /** Returns one coordinate of the points, under the scrambles that a key chooses. */
  DrawSampler.Source coordinate(int dimension, long key) {
    long[] directions = directions(dimension);
    long lap = 1L << (BITS + scrambleBits);
    return (first, column, count) -> {
      for (int done = 0; done < count; ) {
        long place = (first + done) % lap;
        int part = (int) Math.min(count - done, lap - place);
        long[] keys = new long[1 << scrambleBits];
        long firstScramble = ((first + done) / lap) << scrambleBits;
        Arrays.setAll(keys, scramble -> SplitMixStream.at(key, firstScramble + scramble));
        fill(directions, keys, place, column, done, part);
        done += part;
      }
    };
  }

  private void fill(
      long[] directions, long[] keys, long first, double[] column, int offset, int count) {
    for (int turn = 0; turn < Math.min(keys.length, count); turn++) {
      long key = keys[(int) (first + turn) & (keys.length - 1)];
      long shift = SplitMixStream.at(key, 0);
      long factor = SplitMixStream.at(key, 1) | 1;
      long second = SplitMixStream.at(key, 2);
      int index = (int) ((first + turn) >> scrambleBits);
      long point = 0;
      for (int gray = index ^ (index >>> 1); gray != 0; gray &= gray - 1) {
        point ^= directions[Integer.numberOfTrailingZeros(gray)];
      }
      for (int i = turn; i < count; i += keys.length) {
        // Sums and products carry upwards only, so each digit's flip depends on the digits before
        // it.
        long x = point + shift;
        x ^= x * 0x9e3779b97f4a7c16L;
        x = x * factor + second;
        x ^= x * 0xbf58476d1ce4e5baL;
        x ^= x * 0x94d049bb133111ecL;
        column[offset + i] = SplitMixStream.unit(Long.reverse(x));
        point ^= directions[Integer.numberOfTrailingZeros(++index)];
      }
    }
  }

  private static synchronized long[] directions(int dimension) {
    if (dimension >= DIRECTIONS.size()) {
      int dimensions = Math.min(2 * dimension + 32, MOST_DIMENSIONS);
      SobolSequenceGenerator points = new SobolSequenceGenerator(dimensions);
      long[][] all = new long[dimensions][BITS + 1];
      for (int bit = 0; bit < BITS; bit++) {
        // Points come in Gray-code order, so this one is the direction number itself.
        double[] point = points.skipTo((2 << bit) - 1);
        for (int d = 0; d < dimensions; d++) {
          all[d][bit] = Long.reverse((long) (point[d] * 0x1p52) << 12);
        }
      }
      DIRECTIONS.clear();
      DIRECTIONS.addAll(List.of(all));
    }
    return DIRECTIONS.get(dimension);
  }
}
