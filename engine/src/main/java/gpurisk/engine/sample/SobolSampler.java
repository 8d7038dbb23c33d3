package gpurisk.engine.sample;

import gpurisk.engine.graph.Draw;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/**
 * Sobol's sequence, with Owen's scrambling by a hash (Laine and Karras, 2011). Each listed draw has
 * a dimension. Any other draw, and any past the library's last dimension, is pseudo-random.
 */
public final class SobolSampler implements DrawSampler {
  private static final int MOST_DIMENSIONS = 1000;

  /** The library gives 2^30 points. Later trials repeat them under another scrambling. */
  private static final int BITS = 30;

  private final long seed;

  /** Each draw's direction numbers, with their bits reversed, which is how they are scrambled. */
  private final Map<Draw, long[]> directions = new HashMap<>();

  public SobolSampler(long seed, List<Draw> draws) {
    this.seed = seed;
    List<Draw> spread = draws.stream().filter(draw -> !draw.seed()).limit(MOST_DIMENSIONS).toList();
    SobolSequenceGenerator points = new SobolSequenceGenerator(Math.max(spread.size(), 1));
    for (int bit = 0; bit < BITS; bit++) {
      // Points come in Gray-code order, so this one is the direction number itself.
      double[] point = points.skipTo((2 << bit) - 1);
      for (int d = 0; d < spread.size(); d++) {
        directions.computeIfAbsent(spread.get(d), _ -> new long[BITS])[bit] =
            Long.reverse((long) (point[d] * 0x1p52) << 12);
      }
    }
  }

  @Override
  public Source source(Draw draw) {
    long[] own = directions.get(draw);
    if (own == null) {
      return new RandomSampler(seed).source(draw);
    }
    long key = SplitMixStream.key(seed, draw.key());
    return (first, column, count) -> {
      for (int done = 0; done < count; ) {
        int place = (int) ((first + done) % (1 << BITS));
        int part = Math.min(count - done, (1 << BITS) - place);
        fill(own, SplitMixStream.at(key, (first + done) >> BITS), place, column, done, part);
        done += part;
      }
    };
  }

  private static void fill(
      long[] directions, long key, int first, double[] column, int offset, int count) {
    long point = 0;
    for (int gray = first ^ (first >>> 1); gray != 0; gray &= gray - 1) {
      point ^= directions[Integer.numberOfTrailingZeros(gray)];
    }
    long shift = SplitMixStream.at(key, 0);
    long factor = SplitMixStream.at(key, 1) | 1;
    long second = SplitMixStream.at(key, 2);
    for (int i = 0; i < count; i++) {
      // Sums and products carry upwards only, so each digit's flip depends on the digits before it.
      long x = point + shift;
      x ^= x * 0x9e3779b97f4a7c16L;
      x = x * factor + second;
      x ^= x * 0xbf58476d1ce4e5baL;
      x ^= x * 0x94d049bb133111ecL;
      column[offset + i] = SplitMixStream.unit(Long.reverse(x));
      point ^= directions[Math.min(Integer.numberOfTrailingZeros(first + i + 1), BITS - 1)];
    }
  }
}
