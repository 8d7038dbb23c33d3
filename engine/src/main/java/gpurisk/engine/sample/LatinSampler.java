package gpurisk.engine.sample;

import gpurisk.engine.graph.Draw;

/**
 * A Latin hypercube: each draw falls once in each of {@code trials} equal slices of (0, 1). The
 * slices are dealt out by a keyed permutation, so no table is kept and any trial can be computed
 * alone. Trials past the last start a further hypercube.
 */
public record LatinSampler(long seed, long trials) implements DrawSampler {
  private static final int ROUNDS = 4;

  @Override
  public Source source(Draw draw) {
    if (draw.seed()) {
      return new RandomSampler(seed).source(draw);
    }
    long key = SplitMixStream.key(seed, draw.key());
    return (first, column, count) -> {
      for (int done = 0; done < count; ) {
        long place = (first + done) % trials;
        int part = (int) Math.min(count - done, trials - place);
        fill(SplitMixStream.at(key, -1 - (first + done) / trials), place, column, done, part);
        done += part;
      }
    };
  }

  private void fill(long key, long first, double[] column, int offset, int count) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(trials - 1);
    long mask = (1L << bits) - 1;
    long[] keys = new long[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      keys[round] = SplitMixStream.at(key, -2 - round);
    }
    // A random turn makes every slice equally likely for a trial, however the permutation mixes.
    long turn = Long.remainderUnsigned(SplitMixStream.at(key, -2 - ROUNDS), trials);
    for (int i = 0; i < count; i++) {
      long slice = first + i;
      do {
        for (long roundKey : keys) {
          slice = (slice + (roundKey >>> 20)) * (roundKey | 1) & mask;
          slice ^= slice >>> (bits / 2 + 1);
        }
      } while (slice >= trials);
      slice += slice + turn >= trials ? turn - trials : turn;
      double u = (slice + SplitMixStream.unit(SplitMixStream.at(key, first + i))) / trials;
      column[offset + i] = u < 0x1p-53 ? 0x1p-53 : u < 1 ? u : 1 - 0x1p-53;
    }
  }
}
