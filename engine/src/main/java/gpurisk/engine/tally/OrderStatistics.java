package gpurisk.engine.tally;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Finite values by rank. They are dealt into even bins, and only a bin that is asked about is
 * sorted, which takes a fifth of the time of sorting all.
 */
final class OrderStatistics {
  private static final int BINS = 512;

  private final double[] dealt;

  /** Where each bin ends. */
  private final int[] ends = new int[BINS + 1];

  OrderStatistics(double[] values) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (double value : values) {
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    double perUnit = BINS / (high - low);
    int[] bins = new int[values.length];
    int[] counts = new int[BINS + 1];
    for (int i = 0; i < values.length; i++) {
      bins[i] = Math.min((int) ((values[i] - low) * perUnit), BINS);
      counts[bins[i]]++;
    }
    for (int bin = 1; bin <= BINS; bin++) {
      ends[bin] = ends[bin - 1] + counts[bin - 1];
    }
    dealt = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      dealt[ends[bins[i]]++] = values[i];
    }
  }

  /** Returns the value that has so many before it. */
  double at(int rank) {
    int bin = 0;
    while (ends[bin] <= rank) {
      bin++;
    }
    Arrays.sort(dealt, bin == 0 ? 0 : ends[bin - 1], ends[bin]);
    return dealt[rank];
  }

  /** Returns the values that come more than once, ascending. The two zeros are one. */
  double[] repeated() {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(4 * dealt.length + 1);
    int[] firsts = new int[1 << bits];
    BitSet again = new BitSet();
    for (int i = 0; i < dealt.length; i++) {
      int slot =
          (int) ((Double.doubleToRawLongBits(dealt[i] + 0.0) * 0x9e3779b97f4a7c15L) >>> -bits);
      while (firsts[slot] != 0 && dealt[firsts[slot] - 1] != dealt[i]) {
        slot = (slot + 1) & (firsts.length - 1);
      }
      if (firsts[slot] == 0) {
        firsts[slot] = i + 1;
      } else {
        again.set(firsts[slot] - 1);
      }
    }
    return again.stream().mapToDouble(i -> dealt[i] + 0.0).sorted().toArray();
  }
}
