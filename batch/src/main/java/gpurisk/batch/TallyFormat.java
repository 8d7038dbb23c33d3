package gpurisk.batch;

import gpurisk.engine.tally.BucketGrid;
import gpurisk.engine.tally.TallySnapshot;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The stored layout of one output's tally. */
final class TallyFormat {
  private TallyFormat() {}

  /** The gaps between keys come together, and then the counts, since like deflates with like. */
  static void write(BinaryWriter out, TallySnapshot totals) {
    BucketGrid grid = totals.grid();
    out.number(grid.centre());
    out.number(grid.step());
    out.number(grid.unit());
    out.truth(grid.whole());
    out.numbers(grid.repeated());
    out.whole(totals.buckets());
    for (int i = 0; i < totals.buckets(); i++) {
      out.whole((long) totals.key(i) - (i == 0 ? Integer.MIN_VALUE : totals.key(i - 1)));
    }
    for (int i = 0; i < totals.buckets(); i++) {
      out.whole(totals.count(i));
    }
    writeSum(out, totals.sums().plain());
    writeSum(out, totals.sums().squares());
    out.whole(totals.extremes().minusInfinities());
    out.whole(totals.extremes().infinities());
    out.number(totals.extremes().min());
    out.number(totals.extremes().max());
  }

  static TallySnapshot read(BinaryReader in) {
    BucketGrid grid =
        new BucketGrid(in.number(), in.number(), in.number(), in.truth(), in.numbers());
    int[] keys = new int[in.size(2)];
    long key = Integer.MIN_VALUE;
    for (int i = 0; i < keys.length; i++) {
      key += in.whole(1, Integer.MAX_VALUE - key);
      keys[i] = (int) key;
    }
    long[] counts = new long[keys.length];
    Arrays.setAll(counts, _ -> in.whole());
    return new TallySnapshot(
        grid,
        keys,
        counts,
        new TallySnapshot.Sums(sum(in), sum(in)),
        new TallySnapshot.Extremes(in.whole(), in.whole(), in.number(), in.number()));
  }

  private static void writeSum(BinaryWriter out, @Nullable BigInteger sum) {
    out.blob(sum == null ? new byte[0] : sum.toByteArray());
  }

  private static @Nullable BigInteger sum(BinaryReader in) {
    byte[] bytes = in.blob();
    return bytes.length == 0 ? null : new BigInteger(bytes);
  }
}
